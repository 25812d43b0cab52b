"""A moment in the past, as a person would say it."""

import time

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def day(date: float, today: float) -> str:
    then, now, ago = time.localtime(date), time.localtime(today), _days_between(date, today)
    if 0 <= ago < len(_DAYS):
        return {0: "today", 1: "yesterday"}.get(ago, _DAYS[then.tm_wday])
    number, month = then.tm_mday, _MONTHS[then.tm_mon - 1]
    return (
        f"{number} {month}" if then.tm_year == now.tm_year else f"{number} {month} {then.tm_year}"
    )


def moment(date: float, today: float) -> str:
    """With the time of day, if it was within a week. It can follow "since" or "as of"."""
    if not 0 <= _days_between(date, today) < len(_DAYS):
        return day(date, today)
    hour, minute = time.localtime(date)[3:5]
    return f"{hour % 12 or 12}:{minute:02}\xa0{'am' if hour < 12 else 'pm'} {day(date, today)}"


def _days_between(date: float, today: float) -> int:
    return round((_noon(time.localtime(today)) - _noon(time.localtime(date))) / 86_400)


def _noon(day: time.struct_time) -> float:
    return time.mktime((*day[:3], 12, 0, 0, 0, 0, -1))
