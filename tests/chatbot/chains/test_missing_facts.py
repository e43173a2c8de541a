from itertools import product

import pytest
from django.utils import translation

from chatbot.answering.builtin.asking import quick_replies
from chatbot.answering.next_question import ASKABLE
from chatbot.understanding.context import Context
from chatbot.understanding.conversation import Conversation
from chatbot.understanding.interpret import interpret
from chatbot.understanding.interpretation import Cue
from tests.fixtures.conversation import ids
from tests.policies.factories import make_record, stock


def test_every_quick_reply_is_understood_as_the_fact_asked_for(db):
    for language, key in product(("ko", "en"), ASKABLE):
        with translation.override(language):
            heard = {text: interpret(text, Conversation(Context(asked_key=key))) for text in quick_replies(key)}
        assert [text for text, one in heard.items() if not (one.edits.facts or one.has(Cue.SKIPS))] == []


def test_the_missing_fact_is_asked_for_and_the_short_reply_settles_the_verdicts(catalogue, talk):
    first = talk("서울 관악구 살아요", "월세 도와주는 지원금 찾아줘")
    assert first.asked == "age"
    second = talk("37")
    assert [(card["id"], card["verdict"]) for card in second.sources] == [("gov24:LOAN", "likely")]


def test_no_fact_is_asked_for_twice(catalogue, talk):
    questions = talk(*["월세 도와주는 지원금 찾아줘"] * 5).dialogue["asked"]
    assert questions[:2] == ["region", "age"]
    assert len(set(questions)) == len(questions)


def test_a_region_given_after_a_broad_question_searches_again(catalogue, talk):
    assert talk("월세 지원 받을 수 있을까요?", "부산 살아요").diagnostics["intent"] == "again"


def test_checks_that_were_just_quoted_are_not_quoted_again_for_a_new_fact(catalogue, talk):
    assert "“만 19세" in talk("든든 월세 대출 자격이 어떻게 돼요?").content
    text = talk("27살이에요").content
    assert "대상이 될 수 있어요" in text
    assert "“만 19세" not in text


def test_a_question_about_age_may_be_answered_after_a_look_at_the_cards(catalogue, talk):
    talk("서울 관악구 살아요", "월세 도와주는 지원금 찾아줘", "첫 번째 거 얼마야?")
    assert "27세" in talk("27").content


def test_a_search_from_an_empty_profile_asks_the_age_first(catalogue, talk):
    assert talk("저 뭐 받을 수 있어요?").asked == "age"
    assert "gov24:ELDER" in ids(talk("71"))


def test_a_question_outlasts_one_turn_that_did_not_answer_it(catalogue, talk):
    talk("서울 관악구 살아요", "월세 도와주는 지원금 찾아줘", "비가 오네")
    assert "27세" in talk("27").content


def test_any_reply_with_a_place_answers_where_they_live(catalogue, talk):
    assert "gov24:BUSAN" in ids(talk("월세 도와주는 지원금 찾아줘", "다음 달에 부산으로 내려갈 생각"))


def test_a_correction_searches_again(catalogue, talk):
    assert "gov24:BUSAN" in ids(talk("월세 도와주는 지원금 찾아줘", "서울", "아 아니다 부산이에요"))


def test_a_list_that_asks_nothing_says_whom_to_call(shown, talk):
    assert "신청은" in talk("월세 도와주는 지원금 찾아줘").content


def test_the_region_may_be_given_after_another_search(catalogue, talk):
    reply = talk("월세 지원금 찾아줘", "생활비 지원금도 찾아줘", "부산이요")
    assert "person" not in reply.dialogue
    assert "부산광역시" in reply.content


@pytest.mark.parametrize(("home", "asks"), [("남편이랑 둘이 살아요", False), ("남편이 있어요", True)])
def test_children_are_asked_about_only_while_someone_in_the_home_is_unknown(db, talk, home, asks):
    stock(make_record(name="달빛 산후조리비", summary="산후조리원 비용 지원", audience="자녀가 2명 이상인 가정"))
    assert (talk(f"수원 사는 34살이고 {home}", "산후조리원 비용 지원 있나요?").asked == "children") == asks
