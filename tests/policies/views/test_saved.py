from datetime import date, timedelta

import pytest
from icalendar import Calendar

from policies.models import Policy
from policies.models.saved import Notice, Occasion, Stage
from policies.saved.tracking import move_to, save_policy, stages_of
from tests.policies.factories import make_record, stock

pytestmark = pytest.mark.usefixtures("unindexed")


@pytest.fixture(autouse=True)
def signed_in(client, user):
    client.force_login(user)


def closing(day, **fields):
    return make_record(period_text=f"2026.06.01 ~ 2026.{day}", **fields)


def test_a_policy_is_saved_tracked_and_removed(client, user):
    [policy] = stock(make_record())
    seen = []
    for action in ("save", "applied", "save", "received", "unsave"):
        client.post(f"/saved/{policy.id}/", {"action": action})
        seen.append(stages_of(user).get(policy.id))
    assert seen == [Stage.INTERESTED, Stage.APPLIED, Stage.APPLIED, Stage.RECEIVED, None]


def test_an_unknown_stage_is_refused(client, user):
    [policy] = stock(make_record())
    assert client.post(f"/saved/{policy.id}/", {"action": "lost"}).status_code == 400
    assert stages_of(user) == {}


@pytest.mark.parametrize(
    ("came_from", "goes_to"), [("/policies/?q=a", "/policies/?q=a"), ("https://example.org/", "/saved/")]
)
def test_without_scripts_saving_returns_to_our_own_page(client, came_from, goes_to):
    [policy] = stock(make_record())
    assert client.post(f"/saved/{policy.id}/", {"action": "save"}, headers={"Referer": came_from}).url == goes_to


def test_the_list_shows_ones_own_by_deadline(client, user, stranger):
    *own, foreign = stock(
        closing("06.30", name="끝난 것"),
        make_record(name="늘 되는 것"),
        closing("09.01", name="나중 것"),
        closing("07.15", name="급한 것"),
        make_record(name="남의 것"),
    )
    for policy in own:
        save_policy(user, policy)
    save_policy(stranger, foreign)
    [(_, tracked)] = client.get("/saved/").context["groups"]
    assert [each.match.policy.name for each in tracked] == ["급한 것", "나중 것", "늘 되는 것", "끝난 것"]


def test_the_calendar_holds_the_deadlines_still_to_meet(client, user):
    name = "월세, 보증금; 그리고 아주 긴 이름이라서 한 줄에 다 들어가지 않는 지원 사업"
    *waiting, applied = stock(closing("07.31", name=name), closing("06.30"), make_record(), closing("08.31"))
    for policy in waiting:
        save_policy(user, policy)
    move_to(user, applied, Stage.APPLIED)

    [event] = Calendar.from_ical(client.get("/deadlines.ics").content).events
    assert (event.start, event.end, event["summary"]) == (date(2026, 7, 31), date(2026, 8, 1), f"신청 마감: {name}")
    morning = timedelta(hours=9)
    assert {morning - alarm.TRIGGER for alarm in event.walk("VALARM")} == {timedelta(days=1), timedelta(days=7)}


def test_an_event_keeps_its_id_wherever_it_is_exported_from(client, user):
    [policy] = stock(closing("07.31"))
    save_policy(user, policy)
    files = (client.get(path).content for path in ("/deadlines.ics", f"/deadlines/{policy.id}.ics"))
    assert len({Calendar.from_ical(file).events[0]["uid"] for file in files}) == 1


def test_notices_are_new_until_they_have_been_seen(client, user, stranger):
    shown, hidden, foreign = stock(make_record(name="새 사업"), make_record(), make_record())
    for reader, policy in ((user, shown), (user, hidden), (stranger, foreign)):
        Notice.objects.create(user=reader, policy=policy, occasion=Occasion.ARRIVAL)
    Policy.objects.filter(id=hidden.id).update(hidden=True)
    unread = client.get("/saved/").context["unread_notices"]

    assert unread() == 1
    assert client.get("/notices/").text.count("새 알림") == 1
    assert unread() == 0
    assert not stranger.notices.get().read
