from datetime import datetime

import pytest

from ginrummy.app.text.dates import moment


@pytest.mark.parametrize(
    ("then", "words"),
    [
        ("2026-12-25 00:05", "12:05 am today"),
        ("2026-12-24 23:59", "11:59 pm yesterday"),
        ("2026-12-19 12:00", "12:00 pm Saturday"),
        ("2026-12-18 12:00", "18 December"),
        ("2025-12-25 12:00", "25 December 2025"),
        ("2026-12-27 12:00", "27 December"),
    ],
)
def test_a_moment_seen_from_christmas_morning(then, words):
    date, today = (datetime.fromisoformat(each).timestamp() for each in (then, "2026-12-25 09:00"))
    assert moment(date, today).replace("\xa0", " ") == words
