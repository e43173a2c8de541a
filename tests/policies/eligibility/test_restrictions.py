"""What a household that is known whole is plainly not, and who else in it may qualify."""

import json
from dataclasses import replace

import pytest

from accounts.household import Disability, Household, Member, Relation
from accounts.person import Employment, Group, Housing, Person
from policies.eligibility.applicant import Applicant
from policies.eligibility.conditions import Conditions
from policies.eligibility.kinds import kinds
from policies.eligibility.parsing import parse_conditions
from policies.eligibility.parsing.classifier import WEIGHTS, ways_of
from policies.eligibility.screening import Screen
from policies.eligibility.verdicts import assess_household
from policies.importing.policy import build_policy
from policies.national.applicants import with_household
from policies.search.engine import find_policies
from policies.sources.starter import starter_records
from policies.stated import Stated
from tests.policies.eligibility.households import CLERK, COUPLE, PARENTS, WIDOW, checked_up, member, verdict
from tests.policies.eligibility.judging import TODAY, policy
from tests.policies.factories import make_record, stock

NOT_FOR_THE_WIDOW = [
    "관내 초등학생",
    "임산부",
    "기준 중위소득 65% 이하 한부모가족",
    "등록 장애인",
    "관내에 사업장을 둔 소상공인",
    "○ 국가유공자와 그 유족\n○ 북한이탈주민",
    "농업인, 영농조합법인",
    "과학에 관심이 있는 중학생",
    "만 12세 이하 자녀를 키우는 가정",
]


@pytest.mark.parametrize("audience", NOT_FOR_THE_WIDOW)
def test_an_audience_that_nobody_at_home_belongs_to_rules_out(audience):
    assert verdict(WIDOW, audience) == "no"
    assert not Screen([policy(audience)]).possible(WIDOW, TODAY)[0]


@pytest.mark.parametrize("audience", NOT_FOR_THE_WIDOW)
def test_silence_denies_nothing(audience):
    assert verdict(Applicant(age=40, household=Household((Member(age=40),))), audience) != "no"


@pytest.mark.parametrize("audience", ["등록 장애인", "국가유공자", "농업인"])
def test_living_alone_denies_no_standing_or_trade(audience):
    alone = Applicant(age=72, household_size=1, household=Household((Member(age=72),), 1))
    assert verdict(alone, audience) == "unknown"


@pytest.mark.parametrize(
    ("name", "audience"),
    [
        ("감면", "장애인, 장기기증자"),
        ("감면", "장애인, 국가유공자 등"),
        ("감면", "○ 장애인\n○ 그 밖에 시장이 인정하는 사람"),
        ("감면", "○ 경로우대자\n○ 국가유공자"),
        ("감면", "○ 장애인\n○ 수급자 중 시설 입소자는 제외"),
        ("감면", "등록 장애인\n※ 거동이 불편한 어르신도 신청 가능"),
        ("장애인 콜택시", "장애인, 거동이 불편한 노인"),
        ("장애인 인식 교육", "장애인, 일반 시민"),
        ("어린이 안전체험관", "누구나"),
        ("이송비", "관외 의료기관으로 이송되는 환자"),
    ],
)
def test_any_sign_of_another_way_in_leaves_it_open(name, audience):
    assert verdict(WIDOW, audience, name) != "no"


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "대학생 아침밥"},
        {"summary": "축산농가에게 소독약 지원"},
        {"name": "소독약 지원", "stated": Stated(audiences=("livestock",))},
        {"audience": "판로가 필요한 곳", "extra": {"사용자구분": "법인/시설/단체"}},
    ],
)
def test_the_name_the_summary_or_a_field_may_say_whom_it_is_for(fields):
    assert verdict(WIDOW, **fields) == "no"


@pytest.mark.parametrize(
    ("applicant", "audience", "expected"),
    [
        (COUPLE, "임신을 준비하는 부부", "unknown"),
        (COUPLE, "임산부", "no"),
        (CLERK, "예비 창업자", "unknown"),
        (WIDOW, "예비 창업자", "no"),
        (CLERK, "영농을 희망하는 사람", "unknown"),
        (CLERK, "축산농가", "no"),
    ],
)
def test_planning_ahead_stays_open_where_it_is_plausible(applicant, audience, expected):
    assert verdict(applicant, audience) == expected


@pytest.mark.parametrize(
    ("audience", "expected"),
    [
        ("영유아 가정", "likely"),
        ("중학생", "no"),
        ("임산부 영유아", "unknown"),
        ("다자녀 가정", "no"),
        ("한부모", "no"),
    ],
)
def test_children_are_judged_by_their_ages_and_number(audience, expected):
    assert verdict(replace(PARENTS, children=1), audience) == expected


def test_an_employer_need_not_be_of_the_kind_that_they_employ():
    owner = checked_up(member(50, employment=Employment.SELF_EMPLOYED))
    assert verdict(owner, "장애인을 고용한 사업주", "장애인 고용 장려금") == "unknown"


def test_another_adult_at_home_may_be_the_one_who_qualifies():
    mother = member(84, Relation.PARENT, disability=Disability.MILD, groups=(Group.DISABLED,))
    daughter = checked_up(member(58), mother)
    found = assess_household(policy("등록 장애인"), daughter, TODAY)
    assert (found.verdict, found.checks[0].key) == ("likely", "member")
    assert "84" in found.checks[0].quote


def test_whoever_is_ruled_out_is_not_told_likely_on_anothers_account():
    assert verdict(checked_up(member(58), member(84, Relation.PARENT)), "만 65세 이상 주민") == "unknown"


@pytest.mark.usefixtures("db")
class TestWithEstimates:
    def living(self, me, **home):
        household = Household((me,), 1, region="충청남도 공주시", emergency=False, has_car=False, **home)
        return with_household(Person(age=me.age, household_size=1), household)

    def test_receiving_a_benefit_makes_one_a_recipient_already(self):
        tenant = self.living(member(50, receives=("주거급여",)))
        found = assess_household(policy("기초생활수급자"), tenant, TODAY)
        assert (found.verdict, found.once) == ("likely", None)
        assert verdict(replace(tenant, prospects=()), "생계·의료급여 수급자") == "unknown"

    def test_means_that_are_past_the_line_rule_out_of_what_is_for_recipients(self):
        owner = self.living(member(70, pension=300_000), housing=Housing.OWNER, home_value=900_000_000, savings=0)
        assert verdict(owner, "기초생활수급자, 차상위계층") == "no"


def test_a_question_about_a_kind_of_people_finds_what_is_for_them(db):
    [theirs] = stock(make_record(name="장애인 수영 강습", audience="등록 장애인"))
    assert find_policies("수영 강습", WIDOW) == []
    assert [match.policy.id for match in find_policies("장애인 수영 강습", WIDOW)] == [theirs.id]


@pytest.mark.parametrize(
    ("audience", "expected"),
    [
        ("지원을 희망하는 벼 재배 농업인", "no"),
        ("영농을 희망하는 자", "unknown"),
        ("임신 준비 여성, 임산부", "unknown"),
        ("아동 접종: 만 12세 이하 어린이\n독감 접종: 야외에서 일하는 자", "unknown"),
    ],
)
def test_a_wish_a_plan_and_a_part_for_others_are_told_from_a_requirement(audience, expected):
    assert verdict(CLERK, audience) == expected


@pytest.mark.parametrize("audience", ["대학생", "임산부", "신혼부부"])
def test_a_young_adult_may_be_any_of_these_until_the_check_up_has_asked(audience):
    unasked = replace(CLERK, household=replace(CLERK.household, emergency=None))
    assert (verdict(unasked, audience), verdict(CLERK, audience)) == ("unknown", "no")


@pytest.mark.parametrize(
    ("audience", "lacking", "having"),
    [
        ("경차 운전자", {"has_car": False}, {"has_car": True}),
        ("주택 소유자", {"housing": Housing.JEONSE, "other_property": 0}, {"housing": Housing.JEONSE}),
        ("전월세 임차인", {"housing": Housing.OWNER}, {"housing": Housing.FAMILY}),
    ],
)
def test_what_a_household_owns_can_rule_it_out(audience, lacking, having):
    def of(home):
        return verdict(replace(checked_up(member(40), **home), housing=home.get("housing")), audience)

    assert (of(lacking), of(having)) == ("no", "unknown")


def test_a_third_child_is_told_from_a_second():
    two = replace(checked_up(*PARENTS.members, member(6, Relation.CHILD)), children=2)
    assert verdict(two, "3자녀 이상 가정") == "no"
    assert verdict(two, "2자녀 이상 가정") == "likely"


def test_no_kind_is_required_that_the_record_has_no_word_for():
    well_off = replace(WIDOW, monthly_income=9_000_000)
    assert verdict(well_off, "만 70세 이상", "어르신 목욕비 지원", summary="목욕 비용을 지원") == "likely"


def test_each_side_of_an_or_is_a_way_in():
    rich = replace(
        checked_up(member(40, disability=Disability.MILD, groups=(Group.DISABLED,))), monthly_income=9_000_000
    )
    assert verdict(rich, "장애인 또는 중위소득 60% 이하 가구") == "likely"


def test_a_record_that_states_its_kinds_is_not_guessed_at():
    assert verdict(WIDOW, "등록 장애인", stated=Stated(only_for="anyone")) == "unknown"
    assert verdict(WIDOW, "누구나", stated=Stated(only_for="pupil|veteran")) == "no"


def test_every_stated_or_learnt_kind_is_a_known_one():
    labels = [*(record.stated.only_for for record in starter_records()), *json.loads(WEIGHTS.read_bytes())["labels"]]
    assert {kind for label in labels for way in ways_of(label) for kind in way} <= kinds().keys()


def test_a_scheme_for_debtors_is_ruled_out_only_for_those_who_told_of_no_debt():
    assert verdict(checked_up(member(40), debts=0), "장기 연체자") == "no"
    assert verdict(checked_up(member(40)), "장기 연체자") == "unknown"


def test_a_fields_chief_audience_does_not_bar_others_whom_the_lines_list():
    stated = Stated(audiences=("forestry",))
    assert verdict(CLERK, "○ 임업인\n○ 산림 교육을 마친 사람", stated=stated) == "unknown"
    assert verdict(CLERK, "○ 임업인", stated=stated) == "no"


@pytest.mark.parametrize(
    ("name", "expected"),
    [("청년 독서 모임", "likely"), ("청년 예술인 창작비", "unknown"), ("청년 단체 활동비", "unknown")],
)
def test_a_record_that_hints_at_more_than_its_fields_is_not_likely_by_age_alone(name, expected):
    assert verdict(CLERK, name=name, summary=name, stated=Stated(min_age=19, max_age=39)) == expected


def test_special_education_needs_a_child_and_no_registered_disability():
    assert (verdict(PARENTS, "특수교육대상 유아"), verdict(WIDOW, "특수교육대상 유아")) == ("unknown", "no")


def test_a_scheme_for_young_farmers_is_open_to_beginners():
    assert verdict(CLERK, "청년농업인", "청년농업인 정착 지원", stated=Stated(audiences=("farmer",))) == "unknown"


@pytest.mark.parametrize(
    "audience",
    [
        "화물차를 사려는 주민",
        "노부모를 돌보는 자녀",
        "농업 고등학교 졸업자",
        "북한이탈주민, 인근 주민",
        "휴가 나온 장병 가족",
        "○ 수리 서비스\n- 등록 장애인 및 일반 시민",
    ],
)
def test_a_kind_that_applicants_need_not_be_of_turns_nobody_away(audience):
    assert verdict(checked_up(member(52), has_car=False), audience) != "no"


def test_each_name_in_a_list_is_a_way_in():
    couple = checked_up(member(75), member(77, Relation.SPOUSE))
    assert verdict(couple, "독거 어르신, 어르신 부부") != "no"


def test_each_numbered_item_is_a_way_in():
    three = replace(checked_up(*COUPLE.members, *(member(age, Relation.CHILD) for age in (9, 11, 13))), children=3)
    audience = "1. 장애인복지법에 따라 등록한 장애인\n2. 예우법에 따른 국가유공자\n3. 18세 이하 자녀가 셋 이상인 가정"
    assert verdict(three, audience, "공영주차장 감면") != "no"


def test_a_teenager_at_home_may_be_the_one_who_qualifies():
    def with_child_of(age):
        return verdict(checked_up(member(50), member(age, Relation.CHILD)), "만 15세~34세 청년")

    assert (with_child_of(16), with_child_of(12)) == ("unknown", "no")


def test_a_parent_at_home_who_is_too_young_rules_out_but_one_never_mentioned_does_not():
    def of(*parents):
        return verdict(checked_up(member(55), *parents), "만 85세 이상 부모를 부양하는 주민")

    assert (of(member(78, Relation.PARENT)), of(), of(member(62, Relation.SPOUSE))) == ("no", "unknown", "unknown")


def test_a_benefit_that_is_received_and_barred_by_name_rules_out():
    def of(receives, exclusions="주거급여 수급자"):
        tenant = checked_up(member(30, receives=receives, groups=(Group.BASIC_LIVELIHOOD,)))
        return verdict(tenant, "만 19세 이상 주민", exclusions=exclusions)

    assert (of(("주거급여",)), of(("교육급여",))) == ("no", "unknown")
    assert of(("주거급여",), "주거급여 수급자는 차액만 지원") == "unknown"
    assert of(("주거급여",), "생계급여 수급자(주거급여 수급자는 지원)") == "unknown"


def test_what_staff_change_overrules_the_kinds():
    record = make_record(audience="저소득 가구", stated=Stated(only_for="low_income"))
    well_off = replace(CLERK, monthly_income=3_600_000)

    def judged(edits, corrections):
        return assess_household(
            Conditions.from_json(build_policy(record, edits, corrections).conditions), well_off, TODAY
        )

    assert judged({}, {}).verdict == "no"
    assert judged({"audience": "국민 누구나"}, {}).verdict == "likely"
    assert judged({}, {"income_percent": 180}).verdict != "no"


def test_a_corrected_limit_leaves_the_other_kinds_required():
    record = make_record(audience="저소득 장애인", stated=Stated(only_for="disabled+low_income"))
    corrected = Conditions.from_json(build_policy(record, {}, {"income_percent": 180}).conditions)
    disabled = checked_up(member(30, disability=Disability.MILD, groups=(Group.DISABLED,)))
    assert assess_household(corrected, replace(disabled, monthly_income=3_600_000), TODAY).verdict != "no"
    assert assess_household(corrected, CLERK, TODAY).verdict == "no"


@pytest.mark.parametrize(
    ("audience", "lacking", "having", "next_door"),
    [
        ("구민 및 관내 직장인", WIDOW, checked_up(member(55, employment=Employment.EMPLOYED)), "unknown"),
        ("본인 또는 부모가 관내에 주소를 둔 사람", checked_up(member(55), member(56, Relation.SPOUSE)), CLERK, "no"),
    ],
)
def test_a_tie_to_a_place_lets_in_only_the_outsiders_who_may_have_one(audience, lacking, having, next_door):
    def of(applicant, region="경상북도 안동시"):
        return verdict(replace(applicant, region=region), audience, agency="서울특별시 구로구")

    assert (of(lacking), of(having), of(Applicant(age=72))) == ("no", "unknown", "unknown")
    assert of(lacking, "서울특별시 금천구") == next_door


def test_whoever_gets_the_jobseekers_allowance_is_ruled_out_where_that_is_barred():
    def of(*receives):
        return verdict(checked_up(member(30, receives=receives)), "만 19세 이상 주민", exclusions="실업급여 수급자")

    assert (of("구직급여"), of()) == ("no", "likely")


def test_a_scheme_for_owners_is_not_likely_for_a_tenant():
    def of(housing):
        recipient = checked_up(member(70, groups=(Group.BASIC_LIVELIHOOD,)))
        return verdict(replace(recipient, housing=housing), "기초생활수급자 중 자가가구", "명절 위문금")

    assert (of(Housing.MONTHLY_RENT), of(Housing.OWNER)) == ("no", "likely")


def test_asking_about_a_kind_leaves_it_open_but_never_likely():
    owner = replace(checked_up(member(40), housing=Housing.OWNER), housing=Housing.OWNER)
    asking, stated = replace(owner, asks_about=frozenset({"tenant"})), Stated(only_for="tenant")
    assert [verdict(one, "만 19세 이상", stated=stated) for one in (owner, asking)] == ["no", "unknown"]


@pytest.mark.parametrize(
    ("applicant", "outcome"), [(WIDOW, "not_met"), (replace(WIDOW, asks_about=frozenset({"disabled"})), "unknown")]
)
def test_the_audience_is_shown_once(applicant, outcome):
    assert [check.outcome for check in assess_household(policy("등록 장애인"), applicant, TODAY).checks] == [outcome]


def test_the_national_programmes_for_a_birth_stay_open_to_a_young_couple():
    [record] = (one for one in starter_records() if one.name == "첫만남이용권")
    assert [assess_household(parse_conditions(record), one, TODAY).verdict for one in (COUPLE, WIDOW)] == [
        "unknown",
        "no",
    ]


def test_a_box_ticked_for_employees_does_not_confirm_one_where_the_text_wants_the_jobless():
    stated = Stated(min_age=19, max_age=39, employment=(Employment.UNEMPLOYED, Employment.EMPLOYED))
    assert [verdict(one, "미취업 청년", stated=stated) for one in (CLERK, checked_up(member(30)))] == [
        "unknown",
        "likely",
    ]


def test_a_grandchild_at_home_may_be_the_child_of_that_age():
    three_generations = checked_up(member(70), member(44, Relation.CHILD), member(8, Relation.GRANDCHILD))
    assert verdict(replace(three_generations, children=1), "만 12세 이하 자녀를 양육하는 가정") == "unknown"
