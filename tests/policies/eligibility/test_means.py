"""Schemes that turn on need, work, or a benefit that is already received."""

import pytest

from accounts.household import JobLoss
from accounts.person import Employment, Group
from policies.eligibility.applicant import Applicant
from tests.policies.eligibility.households import checked_up, earning, member, verdict


@pytest.mark.parametrize(
    ("applicant", "expected"),
    [
        (earning(6_000_000), "no"),
        (earning(2_000_000), "unknown"),
        (earning(6_000_000, job_loss=JobLoss.INVOLUNTARY), "unknown"),
        (earning(6_000_000, groups=(Group.DEFECTOR,)), "unknown"),
        (Applicant(household_size=1, monthly_income=6_000_000), "unknown"),
    ],
)
def test_an_open_list_of_the_needy_leaves_out_only_the_untroubled(applicant, expected):
    assert verdict(applicant, "독거노인, 장애인, 한부모 등", "저소득층 명절 위문") == expected


@pytest.mark.parametrize(("wage", "expected"), [(3_500_000, "no"), (900_000, "unknown")])
def test_a_scheme_for_the_jobless_admits_short_hours_and_no_more(wage, expected):
    assert verdict(earning(wage), "미취업 청년(주 30시간 미만은 미취업으로 봄)", "청년 구직 수당") == expected


@pytest.mark.parametrize(
    ("audience", "is_ruled_out"),
    [("관내 기업의 근로자", True), ("임금이 체불된 근로자", False), ("근로자, 자영업자", False)],
)
def test_a_shopkeeper_is_no_employee(audience, is_ruled_out):
    assert (verdict(earning(2_000_000, Employment.SELF_EMPLOYED), audience) == "no") == is_ruled_out


@pytest.mark.parametrize(
    ("audience", "won", "is_ruled_out"),
    [
        ("기준중위소득 150% 초과 가구", 1_500_000, True),
        ("기준중위소득 150% 초과 가구", 3_500_000, False),
        ("기준중위소득 60% 초과 150% 이하 가구", 500_000, True),
        ("기준중위소득 60% 초과 150% 이하 가구", 2_500_000, False),
        ("기준중위소득 60% 초과 150% 이하 가구", 6_000_000, True),
        ("○ 중위소득 50% 초과 가구: 반액\n○ 중위소득 50% 이하 가구: 전액", 500_000, False),
    ],
)
def test_income_may_have_a_floor(audience, won, is_ruled_out):
    assert (verdict(earning(won), audience) == "no") == is_ruled_out


@pytest.mark.parametrize(
    ("audience", "barred"),
    [
        ("의료급여 수급자가 아닌 저소득 노인", "의료급여"),
        ("저소득 노인(생계, 의료수급자 제외)", "생계급여"),
    ],
)
def test_recipients_of_a_benefit_may_be_barred_in_the_audiences_own_line(audience, barred):
    verdicts = [verdict(checked_up(member(70, receives=(name,))), audience) for name in (barred, "주거급여")]
    assert verdicts == ["no", "unknown"]


def test_barring_some_recipients_of_a_benefit_does_not_bar_them_all():
    tenant = checked_up(member(70, receives=("주거급여",)))
    assert verdict(tenant, "관내 노인", exclusions="주거급여 수급자 중 수선유지급여 수급자는 지원불가") != "no"


@pytest.mark.parametrize(("audience", "expected"), [("관내 국가보훈대상자", "likely"), ("관내 국가유공자", "unknown")])
def test_the_tick_for_veterans_confirms_only_a_scheme_for_them_all(audience, expected):
    assert verdict(checked_up(member(70, groups=(Group.VETERAN,))), audience, "위문금") == expected


@pytest.mark.parametrize(
    "audience",
    [
        "기초연금 수급자가 아닌 노인",
        "의료급여 수급자가 아닌 노인도 신청 가능",
        "의료급여 수급자 중 생계급여를 받지 않는 노인",
    ],
)
def test_only_the_benefit_that_is_denied_bars_its_recipients(audience):
    recipient = member(70, groups=(Group.BASIC_LIVELIHOOD,), receives=("의료급여",))
    assert verdict(checked_up(recipient), audience) != "no"
