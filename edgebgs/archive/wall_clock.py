"""The time on the wall where the cameras are."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from edgebgs.errors import SettingError


class WallClock:
    def __init__(self, zone: str | tzinfo | None) -> None:
        """`zone` is a name such as Europe/Berlin, an offset such as +01:00, or None for this machine's."""
        self._zone = _named(zone.strip()) if isinstance(zone, str) else zone
        self.name = str(self._zone or "this machine's time zone")

    def instants(self, moment: datetime) -> list[float]:
        """Seconds since 1970: two of them in the hour that is repeated when clocks go back."""
        first, second = (moment.replace(tzinfo=moment.tzinfo or self._zone, fold=fold).timestamp() for fold in (0, 1))
        return [first, second] if second > first else [first]

    def read(self, moment: str | datetime | None, argument: str) -> float | None:
        try:
            if isinstance(moment, str):
                moment = datetime.fromisoformat(re.sub(r"[zZ]$", "+00:00", moment.strip().replace("/", "-")))
            if moment is not None and not 1971 <= moment.year <= 2999:
                raise ValueError
        except (ValueError, AttributeError):
            raise SettingError(f"{argument} must be a date, year first, such as '2025-01-31 23:50'.") from None
        return None if moment is None else self.instants(moment)[0]

    def at(self, instant_s: float) -> datetime:
        return datetime.fromtimestamp(round(instant_s, 3), timezone.utc).astimezone(self._zone)

    def text(self, instant_s: float) -> str:
        return self.at(instant_s).isoformat(" ", "seconds")


def _named(text: str) -> tzinfo:
    if offset := re.fullmatch(r"(?:utc|gmt)?([+-])([01]?\d)(?::?([0-5]\d))?", text, re.IGNORECASE):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    for name in available_timezones():
        if name.lower() == text.lower().replace(" ", "_"):
            return ZoneInfo(name)
    raise SettingError(
        f"There is no time zone '{text}'. Give a name such as Europe/Berlin, or an offset such as +01:00."
    )
