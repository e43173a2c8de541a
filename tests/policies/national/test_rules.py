import pytest

from policies.national.rule_search import programmes_called, search_rules
from policies.national.rules import all_rules, by_topic, rules_of
from policies.sources.starter import ids_by_name


def answering(programme, question):
    return [hit.rule.korean.question for hit in search_rules(ids_by_name()[programme], question)[:1] if hit.sure]


def test_every_rule_has_its_own_key_and_a_source():
    assert len({rule.key for rule in all_rules()}) == len(all_rules())
    assert all(rule.source and rule.asked_as for rule in all_rules())


@pytest.mark.parametrize("language", ["korean", "english"])
def test_a_rules_own_question_finds_it_since_it_can_be_tapped(language):
    questions = {rule: getattr(rule, language).question for rule in all_rules()}
    found = {rule: search_rules(rule.programmes[0], question)[:1] for rule, question in questions.items()}
    assert [questions[rule] for rule, hits in found.items() if [one.rule for one in hits if one.sure] != [rule]] == []


def test_the_same_words_find_each_programmes_own_rule():
    assert answering("구직급여", "받는 중에 알바해도 돼요?") == ["받는 동안 아르바이트를 해도 되나요?"]
    assert answering("육아휴직급여", "받는 중에 알바해도 돼요?") == ["휴직 중에 아르바이트나 부업을 해도 되나요?"]


def test_a_story_that_fits_a_rule_doesnt_answer_a_question_about_something_else():
    assert answering("구직급여", "계약만료로 퇴사했어요. 받을 수 있나요?")
    assert not answering("구직급여", "계약만료로 퇴사했어요. 기숙사 보증금과 유니폼 세탁비 정산은 누가 하나요?")


@pytest.mark.parametrize("question", ["", "?", "실업급여", "ㅋ" * 20_000])
def test_nothing_asked_finds_nothing(question):
    assert not answering("구직급여", question)


def test_a_hint_finds_a_rule_that_the_question_has_no_word_of():
    programme, question = ids_by_name()["기초연금"], "마티즈 하나 굴리는데요"
    assert "자동차" in search_rules(programme, question, ("자동차", "도무지"))[0].rule.korean.question


def test_a_programmes_rules_are_all_listed_and_never_more_than_a_screen_or_two_at_once():
    for programme in ids_by_name().values():
        rules = rules_of(programme)
        lists = by_topic(rules).values()
        assert sorted(rule.key for listed in lists for rule in listed) == sorted(rule.key for rule in rules)
        assert all(len(listed) <= 20 for listed in lists), programme


@pytest.mark.parametrize(
    ("text", "count"),
    [("국취는 언제 끝나요", 1), ("저 국장 떨어졌어요", 1), ("한국 취업 비자", 0), ("국장님이 불러요", 0)],
)
def test_a_short_nickname_counts_only_as_a_word_of_its_own(text, count):
    assert len(programmes_called(text)) == count


def test_a_number_is_a_term_like_any_other():
    assert search_rules(ids_by_name()["구직급여"], "3.3%")
