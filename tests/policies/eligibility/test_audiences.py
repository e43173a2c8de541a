import pytest

from accounts.person import Person
from policies.eligibility.audiences import audiences, audiences_in, audiences_of
from tests.policies.eligibility.judging import check, judge, outcome, policy


@pytest.mark.parametrize(
    ("audience", "keys"),
    [
        ("연안 어선을 가진 어업인", {"fisher"}),
        ("○ 등록장애인\n○ 국가유공자", {"disabled", "veteran"}),
        ("청년 또는 신혼부부", set()),
        ("주민 누구나(장애인 우선)", set()),
        ("주민(등록 외국인 포함)", set()),
    ],
)
def test_special_audiences(audience, keys):
    assert set(policy(audience).audiences) == keys


def test_any_one_listed_group_confirms_and_silence_denies_none():
    conditions = policy("기초생활수급자, 한부모가족 또는 북한이탈주민")

    assert judge(conditions, groups=["defector"]).verdict == "likely"
    assert judge(conditions, groups=["veteran"]).verdict == "unknown"
    assert check(conditions, "audience").missing == "groups"


def test_an_audience_within_another_needs_both():
    conditions = policy("차상위계층 중 장애인")

    assert outcome(conditions, "audience", groups=["near_poor"]) == "unknown"
    assert outcome(conditions, "audience", groups=["near_poor", "disabled"]) == "met"


@pytest.mark.parametrize(
    "audience", ["관내 양봉 농가", "가정위탁 부모", "보일러가 고장 난 노후 가옥 소유자", "관내 제조 기업"]
)
def test_what_no_profile_can_confirm_is_quoted_and_never_likely(audience):
    found = judge(policy(audience, agency="경기도 가평군"), region="경기도 가평군", employment="farmer", children=2)

    assert found.verdict == "unknown"
    assert audience in [check.quote for check in found.checks if check.outcome == "unknown"]


def test_organisations_are_told_from_people():
    assert policy("도내 수출 중소기업").for_organisations
    assert policy("신청자", extra={"사용자구분": "법인/시설/단체"}).for_organisations
    assert not policy("중소기업에 다니는 근로자").for_organisations


@pytest.mark.parametrize(
    "fields",
    [
        {"audience": "주민", "exclusions": "공무원, 자영업자"},
        {"audience": "주민(자영업자 제외)"},
        {"audience": "○ 주민\n○ 제외대상\n- 자영업자"},
    ],
)
def test_the_excluded_are_ruled_out(fields):
    assert judge(policy(**fields), employment="self_employed").verdict == "no"
    assert judge(policy(**fields), employment="employed").verdict != "no"


def test_an_exclusion_of_only_some_rules_nobody_out():
    assert judge(policy(exclusions="매출 3억 원 이상인 자영업자"), employment="self_employed").verdict == "unknown"
    assert outcome(policy(exclusions="생계급여 수급자"), "exclusion", groups=["basic_livelihood"]) == "unknown"


def test_audiences_of_a_question_and_of_a_profile():
    assert audiences_in("한우 키우는 싱글맘인데 저축사업 있나요") == ("livestock", "single_parent")
    assert audiences_of(Person.from_values({"age": 65, "groups": ["near_poor"]})) == {
        "senior",
        "near_poor",
        "low_income",
    }


def test_every_word_of_the_vocabulary_leads_to_its_own_audience():
    strays = [word for key, entry in audiences().items() for word in entry.words if audiences_in(word) != (key,)]

    assert strays == []
