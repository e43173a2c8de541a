"""What a scheme asks of one member, and of who makes up the household."""

from dataclasses import replace
from datetime import date

import pytest

from accounts.household import Relation
from accounts.person import Group, Marital
from policies.eligibility.applicant import Applicant
from policies.eligibility.verdicts import assess_household
from policies.importing.corrections import Corrections
from tests.policies.eligibility.households import CLERK, COUPLE, WIDOW, checked_up, member, verdict
from tests.policies.eligibility.judging import TODAY, policy


def parents_of(*children):
    return replace(checked_up(*COUPLE.members, *children), children=len(children))


def child(age, **facts):
    return member(age, Relation.CHILD, **facts)


@pytest.mark.parametrize(
    ("audience", "fitting", "too_old"),
    [
        ("출산 후 2개월 이내 산모", date(2026, 5, 20), date(2025, 10, 1)),
        ("생후 6개월 이하 영아를 둔 가정", date(2026, 1, 5), date(2025, 8, 1)),
        ("2026. 1. 1. 이후 출생아", date(2026, 1, 1), date(2025, 12, 1)),
    ],
)
def test_a_baby_must_be_young_enough(audience, fitting, too_old):
    verdicts = [verdict(parents_of(child(0, born=born)), audience) for born in (fitting, too_old)]
    assert [one == "no" for one in verdicts] == [False, True]


def test_a_baby_to_come_is_young_enough():
    audience, toddler = "출산 후 2개월 이내 산모", parents_of(child(2))
    expecting = checked_up(member(32, groups=(Group.PREGNANT,)), *toddler.members[1:])

    assert verdict(toddler, audience) == "no"
    assert verdict(expecting, audience) != "no"
    assert verdict(replace(toddler, asks_about=frozenset({"baby"})), audience) == "unknown"


def test_a_claim_that_may_wait_for_residence_leaves_an_older_baby_open():
    audience = "출생일로부터 3개월 이내 신청한 출산가정\n※ 거주 기간이 짧으면 6개월 경과 후 지급"
    assert verdict(parents_of(child(0, born=date(2025, 10, 1))), audience) != "no"


@pytest.mark.parametrize(
    ("benefit", "is_ruled_out"),
    [
        ("해마다 생일에 100만 원", False),
        ("매월 10만 원씩 60회", False),
        ("출생일에 100만 원", True),
        ("2021년 이후 출생아에게 지급", False),
    ],
)
def test_a_grant_for_a_birth_reaches_a_child_of_four_only_if_it_says_so(benefit, is_ruled_out):
    assert (verdict(parents_of(child(4)), "관내 출산가정", "출산 축하금", benefit=benefit) == "no") == is_ruled_out


@pytest.mark.parametrize(
    ("audience", "age", "is_ruled_out"),
    [
        ("1935년 이전에 출생한 어르신", 85, True),
        ("1935년 이전에 출생한 어르신", 90, False),
        ("만 24세 청년", 28, True),
        ("만 24세 청년", 25, False),
    ],
)
def test_an_age_may_be_exact_or_given_by_year_of_birth(audience, age, is_ruled_out):
    assert (verdict(checked_up(member(age)), audience) == "no") == is_ruled_out
    assert verdict(Applicant(age=age), audience) != "no"


@pytest.mark.parametrize(
    "audience",
    [
        "생후 6개월 이하 영아, 장애인",
        "영유아 접종: 생후 12개월 이하 영아\n성인 접종: 밭일을 하는 주민",
        "○ 국가유공자\n○ 1935년 이전에 출생한 어르신",
    ],
)
def test_the_age_of_one_way_in_is_not_asked_of_the_others(audience):
    veteran = member(50, groups=(Group.VETERAN, Group.DISABLED))
    assert verdict(checked_up(veteran), audience) != "no"


@pytest.mark.parametrize(
    ("audience", "ages", "is_ruled_out"),
    [
        ("부부 모두 39세 이하인 신혼부부", (36, 45), True),
        ("부부 모두 39세 이하인 신혼부부", (36, 38), False),
        ("부부 중 1명이 39세 이하인 신혼부부", (45, 36), False),
        ("부부 중 1명이 39세 이하인 신혼부부", (45, 47), True),
    ],
)
def test_an_age_may_be_asked_of_both_spouses_or_of_either(audience, ages, is_ruled_out):
    couple = checked_up(member(ages[0], marital=Marital.MARRIED), member(ages[1], Relation.SPOUSE))
    assert (verdict(couple, audience, "결혼 축하금") == "no") == is_ruled_out


THREE_GENERATIONS = checked_up(member(50), member(78, Relation.PARENT), child(20))


@pytest.mark.parametrize(
    ("audience", "lacking", "having"),
    [
        ("3세대 이상이 함께 사는 가정", checked_up(*THREE_GENERATIONS.members[:2]), THREE_GENERATIONS),
        ("4대 이상 가정", THREE_GENERATIONS, checked_up(*THREE_GENERATIONS.members, member(1, Relation.GRANDCHILD))),
        ("관내로 전입한 2인 이상 세대", CLERK, COUPLE),
        ("저소득 독거 어르신", THREE_GENERATIONS, WIDOW),
        ("셋째아 이상 출산가정", parents_of(child(3), child(0)), parents_of(child(5), child(3), child(0))),
    ],
)
def test_the_household_must_have_the_shape_that_is_asked_for(audience, lacking, having):
    assert (verdict(lacking, audience), verdict(having, audience) != "no") == ("no", True)


def test_a_smaller_grant_for_a_smaller_household_keeps_it_in():
    assert verdict(THREE_GENERATIONS, "4대 이상 가정", benefit="3대 가정은 반액") != "no"


def test_three_generations_of_soldiers_need_not_live_together():
    assert verdict(CLERK, "3대 가족 모두 복무를 마친 가문") != "no"


def test_a_scheme_for_grandparents_who_raise_children_is_not_for_every_single_parent():
    mother = checked_up(member(40, groups=(Group.SINGLE_PARENT,)), child(9))
    grandmother = checked_up(member(70), member(9, Relation.GRANDCHILD))

    assert [verdict(one, "관내 조손가정", "조손가정 수당") == "no" for one in (mother, grandmother)] == [True, False]


def test_a_teenager_at_home_has_no_parent_in_another_town():
    family = replace(checked_up(member(48), member(50, Relation.SPOUSE), child(17)), region="경상북도 안동시")
    assert verdict(family, "본인 또는 부모가 관내에 주소를 둔 학생", agency="서울특별시 구로구") == "no"


def test_an_elder_may_be_asking_for_an_older_parent():
    asking = replace(WIDOW, asks_about=frozenset({"senior"}))
    assert [verdict(one, "1935년 이전에 출생한 어르신") for one in (WIDOW, asking)] == ["no", "unknown"]


def test_staff_can_correct_an_exact_age():
    corrected = Corrections(min_age=24, max_age=29).apply(policy("만 24세 청년"))
    assert assess_household(corrected, checked_up(member(28)), TODAY).verdict != "no"
