from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.clock import ONE_DAY, SHORTEST_DAY, Clock

ZONES = """
    UTC Europe/London Australia/Sydney Australia/Lord_Howe America/Los_Angeles America/Santiago
    America/Havana Asia/Kathmandu Pacific/Kiritimati Pacific/Pago_Pago
""".split()
HOUR, SECOND = timedelta(hours=1), timedelta(seconds=1)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/London", date(2027, 3, 28), 23),
        ("Europe/London", date(2027, 10, 31), 25),
        ("Australia/Sydney", date(2027, 4, 4), 25),
        ("Australia/Sydney", date(2027, 10, 3), 23),
        # Its clocks skip midnight.
        ("America/Santiago", date(2027, 9, 5), 23),
        ("Pacific/Kiritimati", date(2027, 1, 4), 24),
    ],
)
def test_a_day_is_as_long_as_its_clocks_make_it(zone, day, hours):
    clock = Clock(ZoneInfo(zone))
    start = clock.end_of(day - ONE_DAY)
    assert clock.seconds_until_tomorrow(start) == hours * 3600
    assert [clock.date_at(start - SECOND), clock.date_at(start)] == [day - ONE_DAY, day]
    assert clock.is_open(day - ONE_DAY, start + HOUR - SECOND)
    assert not clock.is_open(day - ONE_DAY, start + HOUR)


moves = st.tuples(st.sampled_from(ZONES), st.integers(0, 60 * 60), st.booleans())


@given(st.sampled_from(ZONES), st.integers(0, 365 * 24), st.lists(moves, min_size=1, max_size=4))
def test_no_changes_of_zone_replay_skip_or_rewrite_a_day(first_zone, start, changes):
    clock, now = Clock(ZoneInfo(first_zone)), datetime(2027, 1, 1, tzinfo=UTC) + start * HOUR
    for zone, minutes, keep_today in changes:
        now += timedelta(minutes=minutes)
        old, today = clock, clock.date_at(now)
        clock = old.moved_to(ZoneInfo(zone), now, keep_today=keep_today)
        assert clock.closing_time(today - ONE_DAY) == old.closing_time(today - ONE_DAY)
        assert clock.date_at(now) in ([today] if keep_today else [today, today + ONE_DAY])
        assert not keep_today or clock.end_of(today) >= old.end_of(today)
        for day in (today + ONE_DAY * offset for offset in range(1, 9)):
            begins, ends = clock.end_of(day - ONE_DAY), clock.end_of(day)
            assert ends - begins >= SHORTEST_DAY
            assert clock.date_at(begins) == clock.date_at(ends - SECOND) == day
        assert ends == Clock(ZoneInfo(zone)).end_of(day)
