"""A moment in the past, as a person would say it."""

import time

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def moment(date: float, today: float) -> str:
    """It can follow "since" or "as of"."""
    then, now = time.localtime(date), time.localtime(today)
    days = round((_noon(now) - _noon(then)) / 86_400)
    clock = f"{then.tm_hour % 12 or 12}:{then.tm_min:02}\xa0{'am' if then.tm_hour < 12 else 'pm'}"
    day, month = then.tm_mday, _MONTHS[then.tm_mon - 1]
    if days == 0:
        return f"{clock} today"
    if days == 1:
        return f"{clock} yesterday"
    if 0 < days < len(_DAYS):
        return f"{clock} on {_DAYS[then.tm_wday]}"
    return f"{day} {month}" if then.tm_year == now.tm_year else f"{day} {month} {then.tm_year}"


def _noon(day: time.struct_time) -> float:
    return time.mktime((*day[:3], 12, 0, 0, 0, 0, -1))
