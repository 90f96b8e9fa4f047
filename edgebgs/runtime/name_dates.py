"""Dates and times in the names of files, as cameras and recorders write them."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from itertools import product

ORDERS = {"ymd": "year first", "dmy": "day first", "mdy": "month first"}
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


def date_in(name: str, order: str, spelling: int, timed: bool = False) -> tuple[datetime, str] | None:
    """The moment in a name or a path, and the name with # in its place. A date with a time beats one without."""
    name, pattern, bare = name.lower(), _SPELLINGS[spelling][order], None
    for found in pattern.finditer(name):
        if moment := _moment(found):
            result = moment, f"{name[: found.start()]}#{name[found.end() :]}"
            if found["h"] or found["h2"]:
                return result
            bare = bare or result
    return None if timed or spelling > 1 else bare  # a short year with no time could be any three numbers


def readings(names: Sequence[str], timed: bool = False) -> dict[str, list[tuple[datetime, str]]]:
    """For each order of day, month and year under which every name holds a date, what `date_in` gives for each."""
    for with_time, spelling in product((True,) if timed else (True, False), range(len(_SPELLINGS))):
        found: dict[str, list[tuple[datetime, str]]] = {}
        for order in ORDERS:
            dates = []
            for name in names:
                if (date := date_in(name, order, spelling, with_time)) is None:
                    break
                dates.append(date)
            else:
                found[order] = dates
        if found:
            return found
    return {}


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
