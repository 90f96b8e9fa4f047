"""Dates and times in the names of files, as cameras and recorders write them."""

import re
import string
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from itertools import product, takewhile

ORDERS = {"ymd": "year first", "dmy": "day first", "mdy": "month first"}
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
VARYING = re.compile(rf"[0-9]+|(?<![a-z])(?:[ap]m|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})(?![a-z])")
"""What differs among the lower-case names of one sequence."""
_YEAR, _SHORT, _GAP = r"(?P<y>(?:19|20)\d\d)", r"(?P<y>\d\d)", r"[-_./ ]"
_DAY, _MONTH = r"(?P<d>[0-3]?\d)(?:st|nd|rd|th)?", rf"(?P<m>[01]?\d|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})"
_DAY_2, _MONTH_2 = r"(?P<d>[0-3]\d)", rf"(?P<m>[01]\d|{'|'.join(_MONTHS)})"
_TIME = (
    r"(?:(?:[-_./ ,t]{1,3}|[ _]at[ _])?"
    r"(?:(?P<h>[0-2]?\d)(?:[-_.:h ]|/(?:[^/]*[a-z][^/]*/)?)(?P<n>[0-5]\d)(?:[-_.:m/ ]?(?P<s>[0-5]\d))?(?!\d)"
    r"|(?P<h2>[0-2]\d)(?P<n2>[0-5]\d)(?:(?P<s2>[0-5]\d)(?P<f2>\d{3})?)?(?!\d))"
    r"(?:\.(?P<f>\d{1,6})(?!\d))?s?(?:[-_\s]?(?P<half>[ap])m(?![a-z]))?(?P<zone>z(?![a-z])|\+[01]\d:?[0-5]\d(?!\d))?"
    r"|(?!\d))"
)


def _patterns(year: str, gaps: bool) -> dict[str, re.Pattern[str]]:
    parts = {"y": year, "m": _MONTH if gaps else _MONTH_2, "d": _DAY if gaps else _DAY_2}
    layout = rf"{{}}(?P<gap>{_GAP}){{}},?(?P=gap){{}}(?=\D|$|\d\d\d\d)" if gaps else "{}{}{}"
    return {order: re.compile(r"(?<!\d)" + layout.format(*map(parts.get, order)) + _TIME) for order in ORDERS}


_SPELLINGS = [_patterns(_YEAR, True), _patterns(_YEAR, False), _patterns(_SHORT, True), _patterns(_SHORT, False)]


def readings(names: Sequence[str], timed: bool = False) -> dict[str, list[datetime]]:
    """For each order of day, month and year under which every name holds a date, those dates.

    A date with a time beats one without, and `timed` accepts no other.
    """
    for with_time, patterns in _ways(timed):
        found: dict[str, list[datetime]] = {}
        for order, pattern in patterns.items():
            dates = list(takewhile(bool, (_first_date(name.lower(), pattern, with_time) for name in names)))
            if len(dates) == len(names):
                found[order] = [date[0] for date in dates if date]
        if found:
            return found
    return {}


def without_dates(path: str) -> str:
    """What is left of a path when its dates, and the times that go with them, are cut out. Its slashes stay."""
    for with_time, patterns in _ways(False):
        for pattern in patterns.values():
            while any(map(str.isdigit, path)) and (date := _first_date(path.translate(_LOWER), pattern, with_time)):
                start, end = date[1].span()
                folders = re.findall(r"(?<=/)[^/]*[^\W\d_][^/]*(?=/)", path[start:end])
                path = path[:start] + "/".join(["", *folders, ""] if "/" in path[start:end] else []) + path[end:]
    return path


def _ways(timed: bool) -> list[tuple[bool, dict[str, re.Pattern[str]]]]:
    # A short year with no time could be any three numbers.
    return [*product([True], _SPELLINGS), *product([False], [] if timed else _SPELLINGS[:2])]


def _first_date(name: str, pattern: re.Pattern[str], with_time: bool) -> tuple[datetime, re.Match[str]] | None:
    for found in pattern.finditer(name):
        if (found["h"] or found["h2"] or not with_time) and (moment := _moment(found)):
            return moment, found
    return None


def _moment(found: re.Match[str]) -> datetime | None:
    month = int(found["m"]) if found["m"].isdigit() else _MONTHS.index(found["m"][:3]) + 1
    hour, minute, second = (int(found[key] or found[f"{key}2"] or 0) for key in "hns")
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    year, micro = int(found["y"]), int((found["f"] or found["f2"] or "").ljust(6, "0"))
    offset = (found["zone"] or "").strip("z+").replace(":", "").zfill(4)
    zone = timezone(timedelta(hours=int(offset[:2]), minutes=int(offset[2:]))) if found["zone"] else None
    try:
        return datetime(year + 2000 * (year < 100), month, int(found["d"]), hour, minute, second, micro, zone)
    except ValueError:
        return None
