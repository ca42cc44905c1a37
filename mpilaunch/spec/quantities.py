"""Sizes, CPU counts and durations as people write them."""

from __future__ import annotations

import re
from decimal import Decimal

_NUMBER = r"(\d{1,18}(?:\.\d{0,9})?|\.\d{1,9})"
_POWERS = "KMGTP"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_UNIT_WORDS = r"s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?"
_SMALLEST_SIZE = 1_000_000
_SMALLEST_BARE_SIZE = 1 << 24
_LONGEST_DURATION = 10 * 365 * 86400


def parse_size(value: object) -> str:
    """Returns the Kubernetes spelling. G and GB are powers of 1000; Gi and GiB are powers of 1024."""
    match = re.fullmatch(_NUMBER + r" *(?:([KMGTP])(i?))?B?", _text(value), re.IGNORECASE | re.ASCII)
    if not match:
        raise ValueError(f"{value!r} is not a size. Write it like 512Mi or 16Gi")
    number, prefix, binary = Decimal(match[1]), (match[2] or "").upper(), "i" if match[3] else ""
    if not prefix and number < _SMALLEST_BARE_SIZE:
        raise ValueError(f"{value} with no unit means {number} bytes. Add the unit, as in {number}Gi or {number}Mi")
    size = f"{number.normalize():f}{'k' if prefix + binary == 'K' else prefix}{binary}"
    if size_in_bytes(size) < _SMALLEST_SIZE:
        raise ValueError(f"{value} is less than a megabyte. Write a size like 512Mi or 16Gi")
    return size


def size_in_bytes(size: str) -> int:
    number, unit = size.rstrip(_POWERS + "ki"), size.lstrip("0123456789.")
    return int(
        Decimal(number) * (1024 if unit.endswith("i") else 1000) ** (_POWERS.index(unit[0].upper()) + 1 if unit else 0)
    )


def parse_cpus(value: object) -> float:
    match = re.fullmatch(_NUMBER + r" *(m?)", _text(value), re.ASCII)
    cpus = Decimal(match[1]) / (1000 if match[2] else 1) if match else 0
    if cpus < Decimal("0.001"):
        raise ValueError(f"{value!r} is not a number of CPUs. Write it like 8, 0.5 or 500m")
    return float(cpus)


def format_cpus(cpus: float) -> str:
    return str(int(cpus)) if cpus == int(cpus) else f"{round(cpus * 1000)}m"


def parse_duration(value: object) -> float:
    """Seconds from `90`, `90s`, `1h30m`, `04:00:00` or `2-12:00:00`."""
    seconds = _seconds(_text(value).lower())
    if seconds is None:
        raise ValueError(f"{value!r} is not a duration. Write it like 90s, 15m, 4h, 1h30m or 04:00:00")
    if seconds > _LONGEST_DURATION:
        raise ValueError(f"{value} is more than ten years. Write a shorter time")
    return seconds


def format_duration(seconds: float) -> str:
    size, unit = next(((size, unit) for unit, size in reversed(_SECONDS.items()) if seconds % size == 0), (1, "s"))
    return f"{seconds / size:.3f}".rstrip("0").rstrip(".") + (unit if seconds else "s")


def _seconds(text: str) -> float | None:
    if re.fullmatch(_NUMBER, text, re.ASCII):
        return float(text)
    if short := re.fullmatch(r"(\d+):(\d\d)", text, re.ASCII):
        raise ValueError(f"{text} could be minutes or hours. Write {short[1]}h{short[2]}m or {short[1]}m{short[2]}s")
    if clock := re.fullmatch(r"(?:(\d{1,9})-)?(\d{1,9}):([0-5]\d):([0-5]\d)", text, re.ASCII):
        return float(sum(int(part or 0) * _SECONDS[unit] for part, unit in zip(clock.groups(), "dhms", strict=True)))
    term = rf"{_NUMBER} *({_UNIT_WORDS}) *"
    if re.fullmatch(f"(?:{term}){{1,4}}", text, re.ASCII):
        return sum(float(number) * _SECONDS[unit[0]] for number, unit in re.findall(term, text))
    return None


def _text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int | float) else ""
