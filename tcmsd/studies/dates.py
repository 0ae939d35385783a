"""A column of dates, however a spreadsheet wrote them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from tcmsd.text.folding import fold

_FORMATS = ("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%Y %m")
_TIME = re.compile(r"[ t]+\d\d?[:时].*|(?<=^\d{8})\d{4,6}$|\.0$")
_SERIAL = re.compile(r"[2-6]\d{4}(?:\.\d+)?")  # Excel's count of days
_DAY_ZERO = date(1899, 12, 30)


def read_dates(cells: Sequence[str]) -> list[date | None] | None:
    """Each cell's date, or None if it has no digit. The result is None if any is invalid or ambiguous."""
    readings = {cell: _readings(_TIME.sub("", fold(cell))) for cell in set(cells) if re.search(r"\d", cell)}
    # 02/03/2024 is read in the way that fits the whole column.
    unfit = {form for form in ("%d %m %Y", "%m %d %Y") for own in readings.values() if _rules_out(own, form)}
    days = {cell: {day for form, day in own.items() if form not in unfit} for cell, own in readings.items()}
    if any(len(own) != 1 for own in days.values()):
        return None
    return [min(days[cell]) if cell in days else None for cell in cells]


def _rules_out(readings: dict[str, date], form: str) -> bool:
    return form not in readings and ("%d %m %Y" in readings or "%m %d %Y" in readings)


def _readings(text: str) -> dict[str, date]:
    if _SERIAL.fullmatch(text):
        return {"": _DAY_ZERO + timedelta(int(float(text)))}
    readings = {}
    for form in _FORMATS:
        with suppress(ValueError):
            readings[form] = datetime.strptime(" ".join(re.findall(r"[a-z]+|\d+", text)), form).date()
    return readings
