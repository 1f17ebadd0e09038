"""CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable


def csv_text(rows: Iterable[Iterable[str | int]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str | int) -> str | int:
    """A leading apostrophe stops a name from being run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
