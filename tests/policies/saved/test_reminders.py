from dataclasses import replace

import pytest

from policies.models import Policy
from policies.models.saved import Occasion, Stage
from policies.saved.tasks import post_notices
from policies.saved.tracking import move_to, save_policy, unsave_policy
from tests.policies.factories import make_record, stock
from tests.policies.saved.together import run_together

pytestmark = pytest.mark.usefixtures("unindexed")


def occasions(user):
    return [notice.occasion for notice in user.notices.order_by("id")]


def test_a_month_of_daily_jobs_reminds_seven_days_and_one_day_before(user, saved, on_day):
    days = []
    for day in range(1, 32):
        on_day(7, day)
        post_notices()
        days += [day] * (user.notices.count() - len(days))
    assert days == [24, 30]


def test_a_missed_day_only_makes_the_reminder_late(user, saved, on_day):
    on_day(7, 26)
    post_notices()
    assert occasions(user) == [Occasion.WEEK_LEFT]


def test_after_a_missed_week_only_the_last_reminder_comes(user, saved, on_day):
    on_day(7, 31)
    post_notices()
    assert occasions(user) == [Occasion.DAY_LEFT]


def test_nothing_comes_after_the_deadline(user, saved, on_day):
    on_day(8, 1)
    post_notices()
    assert occasions(user) == []


@pytest.mark.django_db(transaction=True)
def test_concurrent_jobs_remind_once(user, saved, on_day):
    on_day(7, 24)
    run_together(post_notices)
    assert occasions(user) == [Occasion.WEEK_LEFT]


def test_saving_again_does_not_repeat_a_reminder(user, saved, on_day):
    on_day(7, 24)
    post_notices()
    unsave_policy(user, saved)
    save_policy(user, saved)
    post_notices()
    assert occasions(user) == [Occasion.WEEK_LEFT]


def test_an_extended_deadline_is_reminded_of_again(user, saved, on_day):
    on_day(7, 24)
    post_notices()
    stock(replace(saved.record, period_text="2026.07.01 ~ 2026.08.20"))
    on_day(8, 13)
    post_notices()
    assert occasions(user) == [Occasion.WEEK_LEFT, Occasion.WEEK_LEFT]


@pytest.mark.parametrize("stage", [Stage.APPLIED, Stage.RECEIVED])
def test_someone_who_has_applied_is_not_reminded(user, saved, on_day, stage):
    move_to(user, saved, stage)
    on_day(7, 30)
    post_notices()
    assert occasions(user) == []


@pytest.mark.parametrize("state", ["hidden", "retired"])
def test_an_unlisted_policy_is_not_reminded_of(user, saved, on_day, state):
    Policy.objects.update(**{state: True})
    on_day(7, 30)
    post_notices()
    assert occasions(user) == []


def test_a_policy_that_is_always_open_has_no_reminder(user):
    save_policy(user, *stock(make_record(period_text="상시 신청")))
    post_notices()
    assert occasions(user) == []
