"""The one kind of error that a user is meant to read."""


class UserError(Exception):
    """A fault that the command reports in one line, with exit status 2 and no traceback."""
