"""What a file's path says: when it begins, and which camera it is from."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from itertools import count

from edgebgs.errors import SettingError
from edgebgs.runtime.name_dates import ORDERS, VARYING, readings, without_dates

_UNIX_TIME = re.compile(r"(?<!\d)(1[4-9]\d{8})(?:\.?(\d{3}))?(?!\d)")
_NUMBER = re.compile(r"\d+")
_CAMERA_NUMBER = re.compile(r"(?i:cam|camera|ch|chn|channel|ipc)[-_ ]?\d+")
_CLOCK_TIME = re.compile(r"(?<![a-z\d])[0-2]\d([-_.:]?)[0-5]\d\1[0-5]\d(?!\d)", re.IGNORECASE)


@dataclass(frozen=True)
class Name:
    moment: datetime | None
    folder: str
    stem: str
    """With `folder`, what is left without dates, times and counters."""


def read_names(paths: Sequence[str], date_order: str | None) -> list[Name]:
    """`paths` are relative, with forward slashes and no suffix. Those that are written alike are read alike."""
    families: defaultdict[str, list[int]] = defaultdict(list)
    for index, path in enumerate(paths):
        families[VARYING.sub("#", path.lower())].append(index)
    names: dict[int, Name] = {}
    for indices in families.values():
        names.update(zip(indices, _read_family([paths[index] for index in indices], date_order), strict=True))
    return [names[index] for index in range(len(paths))]


def _read_family(paths: list[str], date_order: str | None) -> list[Name]:
    moments = _moments(paths, date_order)
    folders, stems = [], []
    for path in paths:
        folder, _, stem = _UNIX_TIME.sub("", without_dates(path)).rpartition("/")
        folders.append("/".join(filter(None, (_tidy(part, path) for part in folder.split("/")))))
        stems.append(_CLOCK_TIME.sub("", stem) if moments[0] else stem)
    hours = [f"/{moment:%H}" if moment else "//" for moment in moments]
    if len(set(hours)) > 1 and all(map(str.endswith, folders, hours)):  # a folder for each hour
        folders = [folder[:-3] for folder in folders]
    # A number counts files, and names no camera, if it changes with nearly every file and no two share a moment.
    owners = [(folder, *_CAMERA_NUMBER.findall(stem)) for folder, stem in zip(folders, stems, strict=True)]
    apart = not moments[0] or len(set(zip(owners, moments, strict=True))) > 0.9 * len(paths)
    values: defaultdict[int, set[object]] = defaultdict(set)
    for owner, stem in zip(owners, stems, strict=True):
        for place, number in enumerate(_NUMBER.findall(_CAMERA_NUMBER.sub("", stem))):
            values[place].add((owner, number))
    least = max(len(set(owners)), len(paths) / 2)
    counters = {place for place, seen in values.items() if apart and len(seen) > least}

    def uncounted(stem: str, path: str) -> str:
        places = count()
        pattern = f"{_CAMERA_NUMBER.pattern}|(\\d+)"
        return _tidy(re.sub(pattern, lambda it: "" if it[1] and next(places) in counters else it[0], stem), path)

    return list(map(Name, moments, folders, map(uncounted, stems, paths)))


def _tidy(text: str, path: str) -> str:
    """Without the punctuation that stood around what was cut out of it."""
    if text in path.split("/"):
        return text
    return re.sub(r"([-_. ])[-_. ]+", r"\1", text.replace("()", "")).strip("-_. ")


def _moments(paths: list[str], date_order: str | None) -> list[datetime] | list[None]:
    if all(stamps := [_UNIX_TIME.search(path.rpartition("/")[2]) for path in paths]):
        return [datetime.fromtimestamp(float(f"{it[1]}.{it[2] or 0}"), timezone.utc) for it in stamps if it]
    found = readings(paths, timed=True) or readings([_joined(path) for path in paths], timed=True)
    if date_order in found:
        found = {date_order: found[date_order]}
    if not found:
        return [None] * len(paths)
    # Read wrongly, the days of an export lie months or years apart.
    spans = sorted((max(moments) - min(moments), order) for order, moments in found.items())
    (span, order), *others = spans
    if any(other <= 2 * span and found[rival] != found[order] for other, rival in others):
        raise SettingError(
            f"The date in {paths[0]} could be {' or '.join(map(ORDERS.__getitem__, found))}. "
            f"Set date_order to {' or '.join(found)}."
        )
    return found[order]


def _joined(path: str) -> str:
    """A folder's date next to the file's clock time, for a path such as 2025-01-31/door/door_235900."""
    folder, _, stem = path.rpartition("/")
    clock = _CLOCK_TIME.search(stem)
    while folder and clock:
        parent, _, last = folder.rpartition("/")
        if last[-1:].isdigit() and without_dates(folder) != f"{without_dates(parent)}/{last}".lstrip("/"):
            return f"{folder}_{clock[0]}"
        folder = parent
    return path
