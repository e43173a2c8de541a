from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse

from accounts.person import Person
from policies.eligibility.conditions import Conditions
from policies.eligibility.verdicts import assess
from policies.importing import reparse_catalogue
from policies.models import Policy
from policies.periods import Period
from policies.record import TEXT_FIELDS
from policies.search.engine import find_policies
from policies.stated import Stated
from tests.policies.factories import make_record, stock

pytestmark = pytest.mark.usefixtures("unindexed")

TODAY = date(2026, 7, 10)
RECORD = make_record(
    name="이사비 지원",
    summary="첫째 줄\n둘째 줄",
    benefit="40만 원",
    stated=Stated(min_age=19, max_age=34, region="부산", only_for="anyone", closed=True),
)
PAGE = f"/admin/policies/policy/{RECORD.id}/change/"


@pytest.fixture
def submit(admin_client, django_capture_on_commit_callbacks):
    """Sends the policy's form as a browser would, with some fields changed."""
    stock(RECORD)

    def submit(meanwhile=(), **changes):
        form = admin_client.get(PAGE).context["adminform"].form
        shown = {field.name: field.value() for field in form if field.value() is not None}
        texts = {name: shown[name].replace("\n", "\r\n") for name in TEXT_FIELDS}
        if meanwhile:
            stock(*meanwhile)
        with django_capture_on_commit_callbacks(execute=True):
            return admin_client.post(PAGE, shown | texts | {f"initial-{name}": texts[name] for name in texts} | changes)

    return submit


def stored():
    return Policy.objects.get(id=RECORD.id)


def outcomes(**facts):
    checks = assess(Conditions.from_json(stored().conditions), Person(**facts), TODAY).checks
    return {check.key: check.outcome for check in checks}


def test_an_edit_survives_a_sync_while_the_other_fields_follow_the_source(submit, admin_client):
    submit(benefit="50만 원")
    stock(replace(RECORD, benefit="<b>45만 원", summary="새 개요"))
    assert (stored().benefit, stored().summary) == ("50만 원", "새 개요")
    assert "출처의 내용: &lt;b&gt;45만 원" in admin_client.get(PAGE).text
    submit(restore=True)
    assert (stored().benefit, stored().edits) == ("<b>45만 원", {})


def test_a_sync_while_the_form_is_open_is_not_mistaken_for_an_edit(submit):
    submit(meanwhile=[replace(RECORD, summary="새 개요")], benefit="50만 원")
    assert stored().edits == {"benefit": "50만 원"}


def test_new_dates_reopen_a_policy_that_its_source_marks_closed(submit):
    submit(period_text="2026.07.01 ~ 2026.07.31")
    assert Period.from_json(stored().period).window(TODAY).status == "open"


def test_corrected_conditions_survive_a_sync_and_a_reparse_until_they_are_emptied(submit):
    person = {"age": 38, "region": "경기도 시흥시", "employment": "employed", "monthly_income": 0, "household_size": 1}
    submit(min_age=19, max_age=39, regions="시흥, 서울 관악구", income_percent=100, employment=["unemployed"])
    stock(replace(RECORD, benefit="45만 원"))
    reparse_catalogue()
    assert outcomes(**person) == {"age": "met", "region": "met", "income": "met", "employment": "not_met"}
    submit(min_age="", max_age="", regions="", income_percent="", employment=[])
    assert outcomes(**person) == {"age": "not_met", "region": "not_met"}


def test_correcting_one_end_of_the_ages_keeps_the_other(submit):
    submit(max_age=39)
    assert [outcomes(age=age)["age"] for age in (18, 19, 39, 40)] == ["not_met", "met", "met", "not_met"]


def test_a_condition_that_was_never_one_can_be_dropped(submit):
    submit(dropped=["region"])
    assert outcomes(age=20, region="서울특별시") == {"age": "met"}


@pytest.mark.parametrize(
    "changes", [{"regions": "중구"}, {"url": "javascript:alert(1)"}, {"max_age": 20, "min_age": 30}, {"name": ""}]
)
def test_a_mistake_is_pointed_out_and_nothing_is_saved(submit, changes):
    assert list(submit(**changes).context["adminform"].form.errors) == [next(iter(changes))]
    assert (stored().edits, stored().corrections) == ({}, {})


def test_a_hidden_policy_leaves_search_and_stays_hidden_after_a_sync(indexed, submit):
    assert find_policies("이사비 지원", Person(), include_closed=True)
    submit(hidden=True)
    assert not find_policies("이사비 지원", Person(), include_closed=True)
    stock(replace(RECORD, benefit="45만 원"))
    assert stored().hidden


def test_policies_are_hidden_and_shown_from_the_list(submit, admin_client):
    for action, hidden in (("hide", True), ("show", False)):
        admin_client.post(
            reverse("admin:policies_policy_changelist"), {"action": action, "_selected_action": RECORD.id}
        )
        assert stored().hidden is hidden


def test_the_list_finds_the_policies_that_staff_changed(submit, admin_client):
    stock(make_record())
    submit(max_age=39)
    page = admin_client.get(reverse("admin:policies_policy_changelist"), {"amended": "yes"})
    assert list(page.context["cl"].queryset) == [stored()]
