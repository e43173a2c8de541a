"""What a scheme asks of one member, and of who makes up the household."""

from dataclasses import replace
from datetime import date

import pytest

from accounts.household import JobLoss, Relation
from accounts.person import Employment, Group, Housing, Marital
from policies.eligibility.applicant import Applicant
from policies.eligibility.kinds import kinds_named
from tests.policies.eligibility.households import CLERK, COUPLE, WIDOW, checked_up, member, verdict


def parents_of(*children):
    return replace(checked_up(*COUPLE.members, *children), children=len(children))


def child(age, **facts):
    return member(age, Relation.CHILD, **facts)


def earning(won, employment=Employment.EMPLOYED, **facts):
    return replace(checked_up(member(35, employment=employment, wage=won, **facts)), monthly_income=won)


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


@pytest.mark.parametrize("audience", ["장애인, 비장애인 누구나", "회관을 찾은 모든 사람"])
def test_a_scheme_that_is_named_for_some_may_be_open_to_all(audience):
    assert verdict(CLERK, audience, "장애인 상담 서비스") != "no"


@pytest.mark.parametrize(
    ("name", "audience", "benefit"),
    [
        ("이용료 감면", "수급자, 장애인, 장기를 기증한 주민 등", ""),
        ("금융취약계층 상담", "노인, 장애인 등", ""),
        ("장례비", "수급자의 장례를 치른 사람", ""),
        ("검사비", "관내 주민(중위소득 300% 초과자는 본인부담금 있음)", ""),
        ("난방비", "2인 이상 가구는 중위소득 300% 이하", ""),
        ("전입 축하금", "전입한 2인 이상 세대", "1인은 반액"),
        ("수술비", "관내 환자(만 65세 이상 척추질환자, 희귀질환자)", ""),
        ("농기계 임대", "본인 또는 자녀가 2016년 이후 출생한 아이를 둔 사람", ""),
    ],
)
def test_loose_wording_turns_nobody_away(name, audience, benefit):
    assert verdict(earning(6_000_000), audience, name, benefit=benefit) != "no"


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


def test_an_elder_may_be_asking_for_an_older_parent():
    asking = replace(WIDOW, asks_about=frozenset({"senior"}))
    assert [verdict(one, "1935년 이전에 출생한 어르신") for one in (WIDOW, asking)] == ["no", "unknown"]


def test_an_exclusion_on_the_same_line_takes_no_requirement_with_it():
    audience = "70세 이상 어르신 *제외자 : 시설 입소자"
    assert [verdict(checked_up(member(age)), audience) == "no" for age in (66, 72)] == [True, False]


def test_a_scheme_for_buying_or_renting_is_open_to_owners():
    owners = replace(COUPLE, housing=Housing.OWNER)
    assert verdict(owners, "주택 구입 및 전세 대출을 받은 신혼부부", "신혼부부 주거비") != "no"


def test_a_name_that_runs_two_audiences_together_asks_for_either():
    assert verdict(CLERK, "대출을 받은 청년 및 신혼부부", "청년 신혼부부 이자 지원") != "no"


def test_another_way_in_is_not_asked_of_someone_who_has_one():
    recipient = checked_up(member(70, groups=(Group.BASIC_LIVELIHOOD,)))
    assert verdict(recipient, "○ 기초생활수급자\n○ 장애인\n○ 모범 납세자", "입장료 감면") == "likely"


def test_a_list_with_no_commas_does_not_ask_everyone_to_be_old():
    expecting = checked_up(member(32, groups=(Group.PREGNANT,)))
    assert verdict(expecting, "65세 이상 어르신 돌~12세 어린이 임신부", "독감 예방접종") != "no"


def test_a_stranded_traveller_may_have_a_home():
    owner = replace(CLERK, housing=Housing.OWNER)
    asking = replace(owner, asks_about=kinds_named("집에 갈 차비가 없어요", ()))
    assert [verdict(one, "행려자", "귀향 여비") for one in (owner, asking)] == ["no", "unknown"]
