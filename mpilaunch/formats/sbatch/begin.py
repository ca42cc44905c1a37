"""The times of `--begin` and its like, in this machine's zone."""

from __future__ import annotations

import contextlib
import re
from datetime import datetime, timedelta

from ...runtime.slurm.semantics.errors import EXIT_USAGE, SlurmError

_UNITS = {"": 1, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_NAMED = {"midnight": "00:00", "elevenses": "11:00", "noon": "12:00", "fika": "15:00", "teatime": "16:00"}
_CLOCKS = ("%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p", "%I%p")
_DAYS = ("%Y-%m-%d", "%m/%d/%y", "%m.%d.%y", "%m%d%y")


def begin_time(text: str, now: datetime) -> float | None:
    """None if it has passed."""
    moment = moment_of(text, "begin", now)
    return moment.timestamp() if moment > now else None


def moment_of(text: str, option: str, now: datetime) -> datetime:
    """A time of day that has passed is tomorrow's for `--begin`."""
    moment = _moment(text.lower().replace(" ", ""), now, option == "begin")
    if moment is None or not 1971 <= moment.year < 3000:
        forms = "16:00, now+1hour, tomorrow or 2030-01-20T12:34"
        raise SlurmError(f"Invalid --{option} specification {text[:80]!r}. Write it like {forms}.", EXIT_USAGE)
    return moment


def _moment(text: str, now: datetime, looks_ahead: bool) -> datetime | None:
    relative = re.fullmatch(r"now(?:([+-][0-9]{1,9})([a-z]*?)s?)?", text)
    if relative and (relative[2] or "") in _UNITS:
        with contextlib.suppress(OverflowError):
            return now + timedelta(seconds=int(relative[1] or 0) * _UNITS[relative[2] or ""])
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if text in ("today", "tomorrow"):
        return today + timedelta(days=text == "tomorrow")
    for form in (*_CLOCKS, *_DAYS, *(f"{day}{gap}{clock}" for day in _DAYS for gap in "t-" for clock in _CLOCKS)):
        with contextlib.suppress(ValueError):
            parsed = datetime.strptime(_NAMED.get(text, text), form)
            if form not in _CLOCKS:
                return parsed
            moment = datetime.combine(today, parsed.time())
            return moment + timedelta(days=looks_ahead and moment < now)
    return None
