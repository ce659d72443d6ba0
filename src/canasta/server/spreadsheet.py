"""CSV for spreadsheets, in which people's text stays text."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from starlette.responses import Response


def csv_file(name: str, rows: Iterable[Sequence[str | int]]) -> Response:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_as_text(cell) for cell in row] for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=headers)


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would read text that starts with a sign or a digit as a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell
