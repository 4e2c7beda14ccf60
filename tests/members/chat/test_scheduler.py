"""When the server posts by itself."""

import sys
from datetime import date, datetime, timedelta

import pytest

from game import editions
from members import teams
from members.chat import announcing, connecting, scheduler, sending, timetable
from members.models import Announcement, Chat
from tests.support.chat import SECRET, SET_UP
from tests.support.site import wait_until


def hourly(check, first, hours):
    """The times of the checks that posted, with what they posted."""
    moments = (datetime.fromisoformat(first) + timedelta(hours=hour) for hour in range(hours))
    return {f"{each:%d %H}": days for each in moments if (days := check(str(each)))}


def test_a_day_is_posted_once_at_the_hour(chat, check):
    assert check("2027-01-05 07:59:59") == []
    assert check("2027-01-05 08:00") == [[4]]
    assert check("2027-01-05 08:01") == []
    scheduler.post_due({})
    assert len(chat.posts) == 1


def test_checks_with_nothing_to_do_make_one_query(chat, check, team, django_assert_num_queries):
    check("2027-01-05 08:00")
    with django_assert_num_queries(1):
        check("2027-01-05 08:01")
    Chat.objects.all().delete()
    with django_assert_num_queries(1):
        check("2027-01-06 08:00")


def test_a_missed_hour_is_made_up_that_day_or_else_with_the_next(chat, check):
    assert check("2027-01-05 23:59") == [[4]]
    assert check("2027-01-07 00:00") == []
    assert check("2027-01-07 08:00") == [[5], [6]]


def test_a_late_hour_is_made_up_after_midnight_too(chat, check):
    Chat.objects.update(hour=23)
    assert check("2027-01-06 04:59") == [[4]]
    assert check("2027-01-07 05:00") == []


def test_a_long_downtime_ends_in_two_messages(chat, check):
    assert check("2027-01-31 09:00") == [[24, 25, 26, 27, 28, 29], [30]]
    assert ["http" in text for _, text in chat.posts] == [False, True]


def test_a_chat_from_release_2_begins_with_the_last_day(chat, check):
    Chat.objects.update(first_day=None)
    assert check("2027-01-08 08:00") == [[7]]
    assert check("2027-01-10 08:00") == [[8], [9]]


def test_failures_are_retried_ever_more_slowly(chat, check, caplog):
    chat.manners["team"] = 503
    tried = []
    for minute in [0, 0.9, 1, 5.9, 6, 20, 21, 50, 51, 110, 111, 170, 171]:
        before = chat.requests
        check(str(datetime.fromisoformat("2027-01-05 08:00") + timedelta(minutes=minute)))
        tried += [minute] * (chat.requests - before)
    assert tried == [0, 1, 6, 21, 51, 111, 171]
    assert {each.message for each in caplog.records if each.name == scheduler.__name__} == {
        "team: the post of 2027-01-04 failed. The chat refused the post, with status 503."
    }
    chat.manners.clear()
    assert check("2027-01-05 11:51") == [[4]]
    assert Chat.objects.filter(failure="", failed=None, failures=0).exists()


def test_a_post_with_no_answer_is_not_repeated(chat, check):
    chat.manners["team"] = "drop"
    assert check("2027-01-05 08:00") == [[4]]
    chat.manners.clear()
    assert hourly(check, "2027-01-05 09:00", 24) == {"06 08": [[5]]}


def test_a_crash_while_sending_is_shown_and_not_repeated(chat, check, team, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sending, "send_all", sys.exit)
        with pytest.raises(SystemExit):
            check("2027-01-05 08:00")
    assert check("2027-01-05 12:00") == []
    assert Chat.objects.get().failure == sending.UNCONFIRMED
    assert announcing.unconfirmed(team).get().date == date(2027, 1, 4)


def test_a_run_that_loses_one_of_its_days_claims_none(chat, check, team, go_to, monkeypatch):
    write = announcing.wording.catch_up_post

    def write_while_another_posts(edition, days):
        now = announcing.clock.now()
        Announcement.objects.create(edition=edition, date=days[0], claimed=now, posted=now)
        return write(edition, days)

    monkeypatch.setattr(announcing.wording, "catch_up_post", write_while_another_posts)
    assert check("2027-01-07 08:00") == []
    assert (Announcement.objects.count(), Chat.objects.get().failure) == (1, "")


@pytest.mark.parametrize(
    ("first", "posts"),
    [
        # Berlin skips 02:00 on 28 March, and has it twice on 31 October.
        ("2027-03-27 00:00", {"27 01": [[26]], "28 01": [[27]], "29 00": [[28]]}),
        ("2027-10-30 00:00", {"30 00": [[29]], "31 00": [[30]], "01 01": [[31]]}),
    ],
)
def test_the_hour_follows_the_editions_clocks(chat, check, team, user, go_to, first, posts):
    team = editions.change(team, user, time_zone="Europe/Berlin")
    go_to(first)
    Chat.objects.update(hour=2, first_day=date.fromisoformat(first[:10]) - timedelta(days=1))
    assert hourly(check, first, 52) == posts


def test_a_date_waits_for_a_team_25_hours_behind(stand_in, make_edition, start, user, check):
    office = make_edition(
        "office", members_only=True, time_zone="Pacific/Kiritimati", days="mon,tue,wed,thu,fri"
    )
    start("crane", office)
    teams.make("Samoa", user, time_zone="Pacific/Pago_Pago", edition=office)
    office.refresh_from_db()
    connecting.set_address(stand_in.address("office"), user, edition=office)
    # 08:00 there is 18:00 in UTC, on the day before. Tuesday the 5th closes at 02:00 on Thursday.
    coming = timetable.next_post(Chat.objects.get(), announcing.clock.now())
    assert coming == (datetime.fromisoformat("2027-01-06 18:00Z"), date(2027, 1, 5))
    assert hourly(check, "2027-01-04 12:00", 9 * 24) == {
        **{"06 18": [[5]], "07 18": [[6]]},
        **{"10 18": [[7], [8]], "12 18": [[11]]},
    }


def test_a_site_with_no_chat_does_not_load_apprise(copy_site):
    code = """
import sys, wordle_site.wsgi
from django.urls import resolve
from members.chat import scheduler
resolve("/admin/")
scheduler.post_due({})
print("apprise" in sys.modules)
"""
    site = copy_site()
    assert site.spawn("-c", code).wait() == 0
    assert site.log.read_text() == "False\n"


def test_gunicorns_workers_post_once_with_no_request_and_across_a_restart(
    copy_site, stand_in, request
):
    site = copy_site(TEST_CHAT_SECONDS=0.05)
    request.addfinalizer(site.kill)
    site.shell(SET_UP.format({"team": stand_in.address("team")}))
    site.start_prepared(workers=3)
    site.set_time("2027-01-05T08:00:00Z")
    wait_until(lambda: site.sql("SELECT 1 FROM game_announcement WHERE posted IS NOT NULL"))

    # Killed while the chat holds Tuesday's post, and down at Wednesday's hour.
    stand_in.manners["team"] = "hang"
    site.set_time("2027-01-06T08:00:00Z")
    wait_until(lambda: stand_in.requests == 2)
    site.sql("UPDATE game_chat SET hour = 8")  # The database is not locked meanwhile.
    site.kill()
    stand_in.released.set()
    wait_until(lambda: len(stand_in.posts) == 2)
    site.set_time("2027-01-07T11:00:00Z")
    config = ["--config", "python:wordle_site.gunicorn_config", "--workers", 2]
    site.spawn("-m", "gunicorn", *config, "--bind", f"127.0.0.1:{site.port}")
    wait_until(lambda: len(stand_in.posts) == 3)
    site.process.terminate()
    site.process.wait()
    assert stand_in.days() == [[4], [5], [6]]
    assert SECRET not in site.log.read_text()
