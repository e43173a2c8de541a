from datetime import timedelta
from uuid import uuid4

import pytest
from channels.db import database_sync_to_async
from django.utils import timezone

from accounts.consent import record_consent
from chatbot.models.plans import Plan, Progress, Step
from chatbot.plan.making import MOST_ATTEMPTS, SILENT_FOR
from chatbot.plan.requests import request_plan
from chatbot.plan.tasks import make_plan, sweep
from policies.models import Policy
from tests.chatbot.plan.planning import plan_for, stored_report
from tests.policies.saved.together import run_together


def running(user, silent_for, attempts=1):
    fields = {"progress": Progress.RUNNING, "step": Step.FLAG, "claim": uuid4(), "attempts": attempts}
    return Plan.objects.create(owner=user, language="ko", active_at=timezone.now() - silent_for, **fields)


def progress():
    return Plan.objects.get().progress


@pytest.mark.django_db(transaction=True)
def test_duplicate_jobs_make_one_plan(planner, provider):
    record_consent(planner)
    Plan.objects.create(owner=planner, language="ko")
    run_together(lambda: make_plan(planner.pk))
    make_plan(planner.pk)
    assert (progress(), len(provider.requests)) == (Progress.READY, 1)


def test_asking_again_does_not_disturb_a_plan_under_way(planner):
    plan = running(planner, timedelta())
    request_plan(planner)
    sweep()
    assert Plan.objects.values_list("claim", "step").get() == (plan.claim, Step.FLAG)


def test_the_sweep_makes_a_plan_whose_job_was_never_queued(planner):
    Plan.objects.create(owner=planner, language="ko")
    sweep()
    assert progress() == Progress.READY


@pytest.mark.parametrize(("attempts", "outcome"), [(1, Progress.READY), (MOST_ATTEMPTS, Progress.FAILED)])
def test_the_sweep_takes_over_from_a_dead_job_but_not_for_ever(planner, attempts, outcome):
    running(planner, SILENT_FOR, attempts)
    sweep()
    assert progress() == outcome


def test_a_fault_fails_the_plan_and_keeps_the_last_one(planner):
    plan_for(planner)
    periods = dict(Policy.objects.values_list("id", "period"))
    Policy.objects.update(period={"spans": "damaged"})
    with pytest.raises(ValueError, match="spans"):
        plan_for(planner)
    for id, period in periods.items():
        Policy.objects.filter(id=id).update(period=period)
    assert (progress(), len(stored_report(planner).entries)) == (Progress.FAILED, 3)


def test_a_job_for_a_deleted_account_does_nothing(db):
    make_plan(404)
    assert not Plan.objects.exists()


async def test_a_message_starts_the_plan(planner, tab):
    await tab.ask("월세 지원 있어요?")
    assert not await Plan.objects.aexists()
    await tab.ask("나한테 맞는 신청 계획 짜 줘")
    assert await database_sync_to_async(progress)() == Progress.READY
