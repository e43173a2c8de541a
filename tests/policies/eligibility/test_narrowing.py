"""A record's words say which people of a broad kind it means."""

from dataclasses import replace

import pytest

from accounts.household import Disability, Relation, School
from accounts.person import Employment, Gender, Group
from tests.policies.eligibility.households import CLERK, COUPLE, checked_up, member, verdict


def parents_of(age, **facts):
    return replace(checked_up(*COUPLE.members, member(age, Relation.CHILD, **facts)), children=1)


@pytest.mark.parametrize(
    ("audience", "age", "expected"),
    [
        ("관내 중학생", 14, "likely"),
        ("관내 중학생", 12, "unknown"),
        ("관내 중학생", 9, "no"),
        ("관내 초등학생", 16, "no"),
        ("관내 중·고등학생", 9, "no"),
        ("관내 초·중·고 학생", 9, "likely"),
        ("중학교 2학년 이상 학생", 17, "unknown"),
        ("초/중/고등학교 재학생", 9, "unknown"),
        ("초~고등학생", 9, "unknown"),
        ("중학교 이상 재학생", 17, "unknown"),
        ("고등학교까지 재학 중인 자녀", 9, "unknown"),
        ("중학교 및 특수학교 학생", 9, "unknown"),
        ("유치원생부터 고등학생까지", 5, "unknown"),
    ],
)
def test_a_pupil_must_be_of_the_age_for_a_school_that_is_named(audience, age, expected):
    assert verdict(parents_of(age), audience) == expected


def test_a_school_that_was_told_settles_an_age_at_its_edge():
    assert verdict(parents_of(12, school=School.MIDDLE), "관내 중학생") == "likely"


@pytest.mark.parametrize(
    ("audience", "expected"),
    [
        ("관내 중증장애인", "no"),
        ("「장애인복지법」상 장애의 정도가 심한 장애인", "no"),
        ("중증장애인, 저소득 장애인", "unknown"),
        ("○ 중증장애인\n○ 그 밖에 보행이 어려운 자", "unknown"),
        ("중증장애인(경증은 반액)", "unknown"),
    ],
)
def test_a_mild_disability_rules_out_only_if_all_must_be_severe(audience, expected):
    def of(degree):
        return verdict(checked_up(member(50, disability=degree, groups=(Group.DISABLED,))), audience)

    assert (of(Disability.MILD), of(Disability.SEVERE)) == (expected, "unknown")


@pytest.mark.parametrize(
    ("applicant", "audience", "is_ruled_out"),
    [
        (parents_of(0), "임신 16주 이상 임신부", True),
        (parents_of(0), "임신부, 산모", False),
        (parents_of(4), "관내 출산가정", True),
        (parents_of(4), "관내 출산가정(5년간 분할 지급)", False),
        (parents_of(0), "임신부, 돌 전의 아이를 둔 가족", False),
        (parents_of(3), "2023년 이후 출산한 가정", False),
        (COUPLE, "출산 또는 유산·사산한 여성", False),
        (COUPLE, "난임 부부", False),
        (CLERK, "난임 부부", True),
        (CLERK, "임산부, 임신을 계획하는 여성", False),
        (CLERK, "신혼부부", True),
        (CLERK, "신혼부부, 예비 신혼부부", False),
    ],
)
def test_the_stage_of_starting_a_family(applicant, audience, is_ruled_out):
    assert (verdict(applicant, audience) == "no") == is_ruled_out


def test_a_scheme_for_the_poorest_rules_out_whoever_surely_gets_neither_benefit():
    tenant = replace(checked_up(member(50, receives=("주거급여",))), may_be_poorest=False)
    assert verdict(tenant, "생계급여, 의료급여 수급자") == "no"
    assert verdict(tenant, "생계급여, 의료급여, 주거급여 수급자") != "no"
    assert verdict(tenant, "의료급여 수급권자가 아닌 노인, 장애인, 주민") != "no"


def test_a_scheme_for_firms_of_some_years_is_not_for_those_yet_to_start():
    owner = checked_up(member(40, employment=Employment.SELF_EMPLOYED))
    assert [verdict(one, "창업 3년 이내 창업기업") for one in (CLERK, owner)] == ["no", "unknown"]
    assert verdict(CLERK, "예비 창업자, 창업 3년 이내 창업기업") == "unknown"


def test_a_question_about_a_broad_kind_leaves_its_parts_open():
    assert verdict(replace(COUPLE, asks_about=frozenset({"baby"})), "임신 16주 이상 임신부") == "unknown"


@pytest.mark.parametrize(("age", "audience"), [(72, "100세 어르신"), (40, "미혼부")])
def test_being_of_the_broad_kind_does_not_confirm_a_part_of_it(age, audience):
    assert verdict(checked_up(member(age, groups=(Group.SINGLE_PARENT,))), audience) == "unknown"


@pytest.mark.parametrize(
    ("name", "audience", "age", "is_ruled_out"),
    [
        ("주간 활동", "만 18세 이상 등록 장애인", 12, True),
        ("주간 활동", "만 18세 이상 등록 장애인", 20, False),
        ("성인 장애인 상담", "등록 장애인", 12, True),
        ("돌봄 지원", "만 19세 이상 주민 중 자녀가 장애인인 가정", 12, False),
        ("보조기기 지원", "18세 이상 등록장애인 및 장애아동", 12, False),
        ("여성장애인 교육", "등록 여성장애인", 20, True),
    ],
)
def test_the_disabled_member_must_be_the_one_of_that_age_or_sex(name, audience, age, is_ruled_out):
    family = parents_of(age, gender=Gender.MALE, disability=Disability.SEVERE, groups=(Group.DISABLED,))
    assert (verdict(family, audience, name) == "no") == is_ruled_out


def test_a_grown_daughter_at_home_may_be_pregnant_since_nobody_asked():
    def with_child(gender):
        return verdict(checked_up(member(56), member(28, Relation.CHILD, gender=gender)), "임산부")

    assert (with_child(Gender.FEMALE), with_child(Gender.MALE)) == ("unknown", "no")


def test_those_who_are_only_next_to_a_kind_are_not_told_likely():
    assert verdict(parents_of(5), "관내 출생아", benefit="매년 100만원") == "unknown"
