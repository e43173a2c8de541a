import pytest

from policies.importing import load_starter
from tests.fixtures.conversation import ids
from tests.policies.factories import make_record, stock


@pytest.mark.parametrize(
    "text", ["치과 치료도 받을 수 있나", "취업도 도와줄 수 있어?", "할머니가 80세인데 수술비 도움 받을 수 있을까요"]
)
def test_another_need_after_a_look_at_one_card_starts_a_search(shown, talk, text):
    assert talk("첫 번째 거 서류는?", text).diagnostics["intent"] == "search"


@pytest.mark.parametrize(
    "text", ["임신 중인데 받을 수 있어?", "빚 있어도 돼?", "고시원도 돼요?", "신분증 없어요", "그거 공짜예요?"]
)
def test_a_circumstance_stays_with_the_card(shown, talk, text):
    assert ids(talk("첫 번째 거 서류는?", text)) == shown[:1]


def test_a_card_that_is_waved_away_is_left_out(shown, talk):
    assert ids(talk("첫 번째 거 서류는?", "그거 말고 월세 보태 주는 건?")) == shown[1:]


def test_a_place_carries_on_to_the_next_need_while_their_home_is_unknown(catalogue, talk):
    reply = talk("취업 지원금 찾아줘", "부산은 어때?", "그리고 월세 도와주는 지원금도 좀 찾아 주세요")
    assert "gov24:BUSAN" in ids(reply)


def test_what_a_card_does_not_speak_of_can_be_searched_for(shown, talk):
    asked = talk("첫 번째 거 서류는?", "전동 킥보드 같은 것도 되나")
    assert asked.content.endswith("찾아볼까요?")
    assert "킥보드" in talk(asked.suggestions[0]).diagnostics["query"]


def test_a_detail_that_asks_nothing_is_not_looked_for_in_vain(shown, talk):
    assert "판단하기 어려워요" in talk("첫 번째 거 서류는?", "보증금은 돌려받았어요").content


def test_a_word_of_a_story_is_no_question_about_its_best_match(catalogue, talk):
    assert talk("계약이 끝났는데 월세 낼 돈이 없어요").diagnostics["aspects"] == []


def test_whoever_is_barred_from_the_main_programme_for_a_need_hears_why(db, talk):
    load_starter()
    stock()
    refused = talk("45살이고 자가에 살아요", "전세 대출 받을 수 있나요?")
    assert (refused.sources[0]["name"], refused.sources[0]["verdict"]) == ("버팀목 전세자금대출", "no")
    assert "무주택" in refused.content


def test_the_alternatives_to_a_barred_programme_are_for_the_same_need(db, talk):
    load_starter()
    stray, fitting = stock(
        make_record(name="사업자 대출 대환", summary="건설사가 받은 전세 대출을 입주자 앞으로 돌립니다"),
        make_record(name="달빛 전세자금 이자 지원", summary="전세 대출의 이자를 지원합니다"),
    )
    found = ids(talk("45살이고 자가에 살아요", "전세 대출"))
    assert fitting.id in found
    assert stray.id not in found


def test_a_question_after_an_offer_is_about_what_was_offered(db, talk):
    load_starter()
    stock()
    assert talk("남편이 치매인데 내가 너무 힘들어요", "돈은 얼마나 들어요").sources[0]["name"] == "치매안심센터"


def test_the_alternatives_to_another_places_scheme_are_not_that_places(db, talk):
    theirs = {"summary": "경기도 청년에게 교통비 지급", "agency": "경기도", "audience": "경기도 거주 청년"}
    named, _, ours = stock(
        make_record(name="경기도 달빛교통수당", **theirs),
        make_record(name="경기 청년 교통비", **theirs),
        make_record(name="부산 청년 교통비", summary="청년에게 교통비 지급", agency="부산광역시"),
    )
    assert ids(talk("부산 사는 24살이에요", "경기도 달빛교통수당 받을 수 있어요?")) == [named.id, ours.id]


@pytest.mark.parametrize("text", ["집안일 도와주는 거 있나요", "수술하고 나서 집에서 도움이 필요해요"])
@pytest.mark.parametrize(("age", "is_old"), [(82, True), (35, False)])
def test_help_at_home_in_old_age_is_care_for_the_elderly(db, talk, text, age, is_old):
    load_starter()
    first = [card["name"] for card in talk(f"{age}살이에요", text).sources[:2]]
    assert (first == ["노인장기요양보험", "노인맞춤돌봄서비스"]) is is_old
