import re
from datetime import date

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts.keys import INCOMES
from chatbot.facts.known import known_in
from policies.importing import load_starter
from policies.models import Policy
from policies.models.saved import Stage
from policies.saved.tracking import move_to

WIDOW = (
    "72살이고 서울 도봉구에 혼자 살아요. 국민연금 30만 원이 전부예요. "
    "보증금 500에 월세 30이고 예금 100만 원, 차는 없어요."
)
DISMISSED = "45살인데 4년 다닌 회사에서 지난달에 해고됐어요. 월급은 400만 원이었고 고용보험은 들었어요."


@pytest.fixture(autouse=True)
def national(db):
    load_starter()


def named(answer):
    return {estimate["name"]: estimate for estimate in answer.estimates}


def test_the_whole_picture_has_a_total_and_is_not_cut_at_five(talk):
    answer = talk(WIDOW, "제가 받을 수 있는 게 뭐예요?")
    monthly = [one["low"] for one in answer.estimates if one["per"] == "month" and one["verdict"] == "likely"]
    assert named(answer)["기초연금"]["low"] == 349_700
    assert monthly == sorted(monthly, key=lambda won: -(won or 0))
    assert f"{sum(filter(None, monthly)):,}원" in answer.content.split("\n")[0]
    assert len(answer.sources) > 5


def test_a_card_shows_the_amount_with_its_arithmetic(talk):
    answer = talk(WIDOW, "기초연금은 얼마 나와요?")
    page = render_to_string("chatbot/_cards.html", {"sources": answer.sources})
    assert "349,700원" in answer.content
    assert named(answer)["기초연금"]["steps"][0] in page


def test_what_is_received_is_set_aside(talk):
    answer = talk(WIDOW, "기초연금은 받고 있어요", "받을 수 있는 거 전부 알려 주세요")
    assert "기초연금" not in [card["name"] for card in answer.sources]
    assert "이미 받고 계신 기초연금" in answer.content


def test_a_relative_gets_a_picture_of_their_own(talk):
    answer = talk("저는 마흔 살이고 월급 500이에요", "어머니는 76세고 혼자 사세요. 어머니가 받을 수 있는 게 뭐예요?")
    assert "기초연금" in named(answer)
    assert "어머니" in answer.content


def test_a_what_if_is_worked_out_and_stores_nothing(talk, room):
    before = named(talk(WIDOW, "뭐 받을 수 있어요?"))["생계급여"]
    after = named(talk("국민연금이 40만 원으로 오르면요?"))["생계급여"]
    assert before["low"] - after["low"] == 100_000
    assert known_in(room).household_of().applicant.pension == 300_000


def test_a_refusal_says_by_how_much(talk):
    answer = talk("70살이고 혼자 살아요. 국민연금 300만 원 받아요.", "기초연금 받을 수 있어요?")
    assert named(answer)["기초연금"]["verdict"] == answer.sources[0]["verdict"] == "no"
    assert "53만 원" in answer.content


@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_tapped_choice_is_stored_and_no_question_comes_twice(talk, room, language):
    with translation.override(language):
        answer, asked = talk("70살이에요", "뭐 받을 수 있어요?"), []
        while choices := answer.dialogue.get("choices"):
            person, key = answer.dialogue.get("awaiting_person", ""), answer.asked
            asked.append((person, key))
            label, value = choices[0]
            answer = talk(label)
            assert known_in(room).family.get(person, key) in (value, [value])
    assert len(set(asked)) == len(asked) > 2


def test_not_knowing_moves_on_without_repeating_the_list(talk):
    first = talk("70살이고 혼자 살아요", "뭐 받을 수 있어요?")
    second = talk("모르겠어요")
    assert second.asked not in ("", first.asked)
    assert second.sources == first.sources
    assert len(second.content) < len(first.content) / 2


def test_a_life_event_brings_its_programmes_in_order(talk):
    answer = talk("회사에서 해고됐어요")
    assert [card["name"] for card in answer.sources][:2] == ["구직급여", "건강보험 임의계속가입"]
    assert "1. **구직급여**" in answer.content


def test_a_need_that_comes_with_no_facts_is_searched_for_beside_the_whole_picture(talk):
    assert "계획" in talk(WIDOW, "--", "내년에 임신 계획 중인데 지원 뭐 있어요").diagnostics["query"]


def test_a_list_of_steps_is_not_headed_by_finding_nothing(talk):
    answer = talk("34살 여자고 남편이랑 둘이 살아요. 월급은 저 900 남편 900이에요", "아이를 낳으면 뭘 받을 수 있나요?")
    assert "부모급여" in answer.content
    assert "찾지 못했어요" not in answer.content


def test_what_is_turned_down_leaves_the_total(talk):
    whole = talk(WIDOW, "뭐 받을 수 있어요?")
    rest = talk("주거급여는 빼고요")
    assert "주거급여" not in [card["name"] for card in rest.sources]
    total = named(whole)["생계급여"]["low"] + named(whole)["기초연금"]["low"]
    assert f"{total:,}원" in rest.content


def test_a_model_is_given_the_figure_and_its_arithmetic(talk):
    estimate = named(talk(DISMISSED, "실업급여 얼마 나와요?"))["구직급여"]
    prompt = talk.prompt("실업급여 얼마 나와요?")
    assert estimate["amount"] in prompt
    assert estimate["steps"][-1] in prompt


def test_an_english_reader_gets_english_names_and_amounts(talk):
    answer = talk("I am 70 and live alone with no income. What can I get?")
    assert "Basic Pension (기초연금)" in answer.content
    assert "won a month" in answer.content


def test_a_parents_stroke_brings_long_term_care_after_the_hospitals_bills(talk):
    names = [card["name"] for card in talk("여든 되신 어머니가 뇌경색으로 입원하셨어요. 지원 있나요?").sources]
    assert names.index("건강보험 산정특례") < names.index("노인장기요양보험")


def test_someone_who_will_not_tell_their_income_is_not_asked_for_its_parts(talk):
    answer, asked = talk("70살이고 혼자 살아요", "뭐 받을 수 있어요?", "소득은 말하기 싫어요"), set()
    while answer.dialogue.get("choices"):
        asked.add(answer.asked)
        answer = talk("모르겠어요")
    assert asked
    assert asked.isdisjoint(INCOMES)


def test_a_supposition_outlasts_the_replies_that_it_asks_for_and_is_never_stored(talk, room):
    answer = talk("다음 달에 권고사직 예정인데 실업급여 얼마 받아요?", "마흔다섯이요", "7년이요")
    assert named(answer)["구직급여"]["count"] == 210
    assert known_in(room).family.stated == {"": {"age": 45, "months_worked": 84}}


def test_what_the_plan_marks_as_received_is_not_offered(talk, room):
    for name in ("기초연금", "양곡할인"):
        move_to(room.owner, Policy.objects.get(name=name), Stage.RECEIVED)
    answer = talk(WIDOW, "받을 수 있는 거 전부 알려 주세요")
    offered = {card["name"] for card in answer.sources}
    assert "생계급여" in offered
    assert offered.isdisjoint({"기초연금", "양곡할인"})
    assert "기초연금" in named(talk("어머니는 93세고 따로 혼자 사세요. 어머니가 받을 수 있는 게 뭐예요?"))


@pytest.mark.parametrize(
    ("story", "query"),
    [(WIDOW, ""), ("저는 마흔 살이고 월급 500이에요. 어머니는 76세고 혼자 사세요. 어머니는", "?for=mother")],
)
def test_the_picture_leads_to_pages_that_agree_with_it(talk, room, client, story, query):
    answer = talk(f"{story} 뭐 받을 수 있어요?")
    pension, page = (
        named(answer)["기초연금"],
        render_to_string("chatbot/_answer.html", {"message": answer, "room": room}),
    )
    details = reverse("policies:detail", args=[pension["id"]]) + query
    for link in (details, f"/checkup/{query}", f"/plan/{query}"):
        assert f'href="{link}"' in page
    client.force_login(room.owner)
    shown = client.get(details).context["match"].estimate
    assert (shown.verdict, shown.amount) == (pension["verdict"], pension["amount"])


def test_what_was_told_is_repeated_in_plain_words(talk):
    answer = talk("실업급여 얼마 나와요?", "4년 다녔고 고용보험은 들었어요")
    assert "4년 근무, 고용보험 가입" in answer.content


def test_a_rule_comes_with_the_estimate_of_whoever_told_their_case(talk):
    answer = talk("임신 중이고 회사 다닌 지 4개월 됐어요. 월급 200만 원이에요. 출산휴가 급여 받을 수 있나요?")
    assert "월 200만 원" in answer.content
    assert "휴가가 끝나는 날까지" in answer.content


@pytest.mark.parametrize("question", ["뭐 받을 수 있어요?", "기초연금은 얼마 나와요?"])
def test_last_years_figures_are_said_to_be_so(talk, settings, question):
    assert "2026년 기준" not in talk(WIDOW, question).content
    settings.POLICIES_AS_OF = date(2027, 1, 5)
    assert "2026년 기준" in talk(WIDOW, question).content


def test_saying_that_one_is_received_gives_the_rest_again(talk):
    answer = talk(WIDOW, "뭐 받을 수 있어요?", "기초연금은 이미 받고 있어요")
    assert "생계급여" in named(answer)
    assert "기초연금" not in named(answer)


def test_a_helpline_does_not_swallow_the_question_after_it(talk):
    answer = talk("51살인데 남편이 갑자기 쓰러져서 수입이 끊겼어요. 뭐 받을 수 있어요?")
    assert "긴급복지 생계지원" in named(answer)


COUPLE = "34살 여자 회사원이고 월급 600만 원이에요. 남편은 36살 회사원이고 둘이 살아요."


def names(answer):
    return [card["name"] for card in answer.sources]


@pytest.mark.parametrize("text", ["유산했어요", "지난주에 사산했어요. 받을 수 있는 돈이 있나요"])
def test_a_lost_pregnancy_brings_the_leave_benefit_and_nothing_for_a_birth(talk, text):
    answer = talk(COUPLE, "임신 20주예요", text)
    assert names(answer)[0] == "유산·사산휴가 급여"
    assert {"부모급여", "출산전후휴가 급여", "고용보험 미적용자 출산급여"}.isdisjoint(names(answer))
    assert "임신 중" not in answer.suggestions


def test_a_freelancer_who_lost_a_pregnancy_is_shown_the_benefit_for_the_uninsured(talk):
    assert names(talk("33살 프리랜서예요", "유산했어요"))[0] == "고용보험 미적용자 출산급여"


@pytest.mark.parametrize(
    ("text", "name", "won"),
    [
        ("육아휴직 하면 얼마 받아요?", "육아휴직급여", 2_500_000),
        ("애 낳으면 부모급여 얼마 받아요?", "부모급여", 1_000_000),
        ("쌍둥이 낳으면 부모급여 얼마 받아요?", "부모급여", 2_000_000),
        ("우리가 부모가 되면 뭐 받을 수 있어요", "첫만남이용권", 2_000_000),
        ("아기가 태어나면 부모급여 얼마 받아요?", "부모급여", 1_000_000),
        ("제가 엄마가 되면 뭐 받아요?", "부모급여", 1_000_000),
    ],
)
def test_a_plan_for_a_child_is_worked_out_with_the_child(talk, room, text, name, won):
    answer = talk(COUPLE, text)
    assert named(answer)[name]["high"] == won
    assert "0세" in answer.content.split("\n")[0]
    assert len(known_in(room).household_of().members) == 2


def test_no_baby_is_supposed_for_the_leave_of_someone_who_has_a_child(talk):
    assert "0세" not in talk("35살이고 아이는 다섯 살이에요. 세 식구예요.", "육아휴직 하면 얼마 받아요?").content


def test_a_daughters_baby_is_not_supposed_to_be_theirs(talk):
    assert "supposed" not in talk("딸이 애 낳으면 뭐 받을 수 있어요").dialogue


def test_whether_a_mother_qualifies_is_still_her_case(talk):
    assert talk("기초연금 얼마예요?", "엄마도 되나요?").dialogue["person"] == "mother"


def test_a_what_if_outlasts_a_question_that_is_passed_over(talk):
    assert named(talk(COUPLE, "육아휴직 하면 얼마 받아요?", "모르겠어요"))["육아휴직급여"]["high"] == 2_500_000


def test_whoever_is_refused_still_hears_the_amount_that_they_asked_for(talk):
    answer = talk(COUPLE, "부모급여 얼마예요?")
    assert "100만 원" in answer.content
    assert names(answer) == ["부모급여"]


@pytest.mark.parametrize("text", ["청년월세 받을 수 있어요?", "부모급여 받을 수 있어요?", "기초연금 되나요"])
def test_a_bare_question_whether_one_qualifies_is_about_no_fine_point(talk, text):
    content = talk(text).content
    assert "일반 기준" not in content
    assert "찾지 못했어요" not in content


@pytest.mark.parametrize("text", ["생계급여 얼마 나와요", "실업급여는 언제 나와요"])
def test_a_question_with_no_mark_does_not_say_that_they_receive_it(talk, room, text):
    talk(text)
    assert known_in(room).facts == ()


def test_in_a_new_year_their_own_figure_is_not_led_by_last_years_table(talk, settings):
    settings.POLICIES_AS_OF = date(2027, 1, 2)
    content = talk("혼자 사는 55살인데 소득 재산 없어요. 생계급여 얼마 나와요").content
    assert re.search(r"[\d,]{7}원", content)[0] == "875,533원"


@pytest.mark.parametrize(("year", "said"), [(2027, "2027년에는 시간당 10,700원"), (2099, "시간당")])
def test_the_minimum_wage_is_given_with_the_year_that_it_is_of(talk, settings, year, said):
    settings.POLICIES_AS_OF = date(year, 1, 2)
    content = talk("최저임금 얼마예요").content
    assert said in content
    assert "2099" not in content


@pytest.mark.parametrize(("pension", "verdict"), [(260, "unknown"), (300, "no")])
def test_a_verdict_by_a_lapsed_limit_says_its_year_and_spares_those_near_it(talk, settings, pension, verdict):
    settings.POLICIES_AS_OF = date(2027, 1, 2)
    answer = talk(f"70살이고 혼자 살아요. 국민연금 {pension}만 원 받아요.", "기초연금 받을 수 있어요?")
    assert named(answer)["기초연금"]["verdict"] == verdict
    assert answer.content.count("2026년 기준으로") == 1


def test_someone_who_has_said_little_is_given_no_total(talk):
    answer = talk("잘렸어요 애 둘")
    assert named(answer)["구직급여"]["high"]
    assert not re.search(r"\d(만 )?원", answer.content.split("\n")[0])


@pytest.mark.parametrize("text", ["65세 되면 기초연금 얼마", "65세인데 기초연금 얼마예요"])
def test_an_age_alone_brings_the_estimate_and_no_rule_that_mentions_it(talk, text):
    answer = talk(text)
    assert "349,700원" in answer.content
    assert not answer.citations


def test_an_age_still_brings_the_programmes_own_rule_about_age(talk):
    assert talk("66세인데 실업급여 받을 수 있나요").content.startswith("**65세가 넘어도")
