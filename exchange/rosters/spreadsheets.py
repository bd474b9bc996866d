"""Rows as CSV and Excel files, in which a player's text is never a formula."""

import csv
import re
import warnings
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from itertools import islice
from typing import Any

from exchange.rosters import limits
from rules.core.refusal import Refusal

Rows = Iterable[Sequence[Any]]
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

# XML has no way to write these.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def writable(cell: Any) -> Any:
    return _UNWRITABLE.sub(" ", cell) if isinstance(cell, str) else cell


def write_csv(rows: Rows) -> bytes:
    """The file has the byte order mark that Excel needs to show accents."""
    text = StringIO()
    csv.writer(text).writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def csv_rows(text: str, separator: str) -> Iterable[list[str]]:
    """Takes off the apostrophe that `write_csv` puts before what looks like a formula."""
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield [c[1:] if c.startswith("'") and _FORMULA.match(c) else c for c in row]
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num}: the file is damaged ({error}).") from error


def write_workbook(title: str, rows: Rows) -> bytes:
    # openpyxl is slow to import, and most processes never need it.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    widths: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value in (None, ""):
                continue
            cell: Any = sheet.cell(number, column)
            cell.value = writable(value)
            if isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", bool(_FORMULA.match(value))
            if number == 1:
                cell.font = Font(bold=True)
            widths[column] = max(widths.get(column, 0), min(len(str(value)) + 2, 45))
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = width
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def read_workbook(data: bytes) -> dict[str, list[list[Any]]]:
    """Each sheet's rows. A formula gives the result that was saved with it, or else its text."""
    try:
        results, typed = _cells(data, results=True), _cells(data, results=False)
    except Refusal:
        raise
    except Exception as error:
        # openpyxl has no error class for a damaged workbook: it raises whatever it runs into.
        raise Refusal("The Excel workbook is damaged. Open it and save it again.") from error
    return {
        title: [
            [text if result is None else result for result, text in zip(*pair, strict=True)]
            for pair in zip(rows, typed[title], strict=True)
        ]
        for title, rows in results.items()
    }


def _cells(data: bytes, *, results: bool) -> dict[str, list[tuple[Any, ...]]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[tuple[Any, ...]]] = {}
    with warnings.catch_warnings(action="ignore"):
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=results)
        if len(workbook.worksheets) > limits.SHEETS:
            raise Refusal(f"The workbook has over {limits.SHEETS} sheets.")
        sheet: Any
        for sheet in workbook.worksheets:
            # Some programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            rows = islice(sheet.iter_rows(max_col=limits.COLUMNS), limits.ROWS + 1)
            sheets[sheet.title] = [tuple(map(_value, row)) for row in rows]
    return sheets


def _value(cell: Any) -> Any:
    """A formula that came to empty text has the type "str" and no value."""
    return "" if cell.value is None and cell.data_type == "str" else cell.value
