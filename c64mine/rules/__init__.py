"""The games as plain state and moves: no clock, file or screen."""
