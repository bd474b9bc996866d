from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from exchange.rosters.spreadsheets import Rows, write_csv, write_workbook

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(content: bytes, name: str, ending: str) -> HttpResponse:
    file_name = f"{slugify(name, allow_unicode=True)[:80] or 'mordheim'}.{ending}"
    disposition = content_disposition_header(True, file_name) or ""
    return HttpResponse(content, _TYPES[ending], headers={"Content-Disposition": disposition})


def spreadsheet(rows: Rows, name: str, ending: str, *, sheet: str) -> HttpResponse:
    if ending not in ("csv", "xlsx"):
        raise Http404
    return download(
        write_csv(rows) if ending == "csv" else write_workbook(sheet, rows), name, ending
    )
