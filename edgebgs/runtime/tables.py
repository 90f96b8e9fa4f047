"""Reading settings that people write, with errors that name the place and the nearest right key."""

import difflib
import re
import sys
from pathlib import Path
from typing import Any

from edgebgs.errors import SettingError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Kinds = dict[str, type | tuple[type, ...]]
MAX_BYTES = 1_000_000
MAX_DEPTH = 16
MAX_TABLES = 50_000
# The parser's memory grows with the square of a dotted key's length, and by a kilobyte for each table.
_KEY_PART = r"""\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*"""
_DEEP_KEY = re.compile(f"(?:{_KEY_PART}){{{MAX_DEPTH}}}")
_TABLE = re.compile(rf"{_KEY_PART}(?=[.=])|\{{|^[ \t]*\[", re.MULTILINE)
_KIND_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list in [brackets]",
    dict: "a table",
}


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def read_text(path: Path) -> str:
    """With its line ends as they are."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise SettingError(f"{path} is larger than 1 MB, so it is no settings file. Check the path.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise SettingError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise SettingError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    if _DEEP_KEY.search(text) or len(_TABLE.findall(text)) > MAX_TABLES:
        raise SettingError(
            f"{path} has a key of over {MAX_DEPTH} parts or over {MAX_TABLES} tables, so it is no settings file. "
            "Check the path."
        )
    try:
        return tomllib.loads(re.sub("\r\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        raise SettingError(f"{path} is not valid TOML: {error}. Mend that line.") from None


def checked_table(table: object, where: str, kinds: Kinds, required: tuple[str, ...] = ()) -> dict[str, Any]:
    """Return a copy of `table` if its keys and their types are right. No value is quoted: it may be a password."""
    if not isinstance(table, dict):
        raise SettingError(f"{where} must be a table of settings ({', '.join(kinds)}).")
    for key, value in table.items():
        if key not in kinds:
            nearest = difflib.get_close_matches(key.lower(), kinds, 1, 0.5)
            hint = f"Did you mean '{nearest[0]}'?" if nearest else f"The keys are {', '.join(kinds)}."
            raise SettingError(f"{where} has an unknown key '{key}'. {hint}")
        kind = kinds[key]
        allowed = kind if isinstance(kind, tuple) else (kind,)
        if type(value) not in allowed and not (type(value) is int and float in allowed):
            raise SettingError(f"In {where}, '{key}' must be {' or '.join(_KIND_NAMES[one] for one in allowed)}.")
        if not _is_plain(value):
            raise SettingError(f"In {where}, '{key}' holds a number that is far too large, or a NUL. Mend it.")
    for key in required:
        if key not in table:
            raise SettingError(f"{where} needs '{key}'. Add it.")
    return dict(table)


def parse_size(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"([1-9][0-9]{0,4}) ?[x\u00d7] ?([1-9][0-9]{0,4})", text.strip().lower())
    return (int(match[1]), int(match[2])) if match else None


def parse_numbers(text: str) -> list[float] | None:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        return None


def _is_plain(value: object) -> bool:
    """Whether floats and system calls can take it."""
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, list):
            waiting += item
        elif (isinstance(item, int) and abs(item) >= 2**63) or (isinstance(item, str) and "\0" in item):
            return False
    return True
