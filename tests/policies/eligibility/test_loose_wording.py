"""Wording that reads like a requirement, and is only one way in."""

from dataclasses import replace

import pytest

from accounts.person import Group, Housing
from policies.eligibility.kinds import kinds_named
from tests.policies.eligibility.households import CLERK, COUPLE, checked_up, earning, member, verdict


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
