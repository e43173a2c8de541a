"""Whether a message, taken alone, asks for support."""

import re

from django.conf import settings

from chatbot.chains.helplines import Crisis
from chatbot.chains.phrases import Wording
from chatbot.chains.question import Question
from chatbot.models.keywords import staff_keywords
from policies.korean import kiwi

_NEEDS_A_SERVICE = {Crisis.VIOLENCE, Crisis.YOUTH, Crisis.DANGER}
_SIGNS_OF_WANT = ("wants_or_lacks", "cost", "money", "life_event", "official_word", "support_word")
_NOUNS = ("N", "XSN", "XPN", "SL")  # Kiwi's tags

# Hints that each mean little alone: 월세 is small talk, and 월세 보태 주는 데 있나 is not. Most are phrase lists.
_ENOUGH = 8
_WEIGHTS = {
    "topic": 4,
    "second_topic": 1,
    "group": 2,
    "life_event": 3,
    "enquiry": 1,
    "during_a_search": 1,
    "search_box": 3,
    "only_nouns": 1,
    "seeks_a_way": 3,
    "short_of_money": 4,
    "in_trouble": 3,
    "being_given": 3,
    "is_there_any": 2,
    "support_word": 3,
    "official_word": 2,
    "public_body": 3,
    "cost": 2,
    "money": 3,
    "a_sum": 1,
    "leisure": -5,
    "loose_keyword": -3,
    "general_question": -4,
}


def support_signal(question: Question) -> str:
    """What in it asks for support, in words for staff to read, or nothing."""
    if _NEEDS_A_SERVICE & set(question.crises):
        return "crisis"
    if _only_says(question, "already_receives"):
        return ""
    if keyword := _keyword(question):
        return keyword
    if question.wording.has("hardship"):
        return "hardship"
    if _only_says(question, "passing_remark"):
        return ""
    return _listed_wording(question) or _catalogue_name(question) or _need(question)


def names_no_need(question: Question) -> bool:
    """나 뭐 받을 수 있어? Whatever else it says is about who is asking."""
    rest = question.wording.without("generic")
    if not rest.text:
        return True
    asks_broadly = question.wording.has("from_profile", "loose_keyword") or not question.details
    names_one = question.needs or question.wording.has("hardship") or rest.has("cost", "programme")
    return asks_broadly and not (names_one or question.named)


def _only_says(question: Question, phrases: str) -> bool:
    wording = question.wording
    wants_something = _enquires(question) or wording.has("short_of_money", "hardship", "requests")
    return wording.has(phrases) and not wants_something


def _keyword(question: Question) -> str:
    text = question.wording.text
    for keyword in (*settings.POLICY_KEYWORDS, *staff_keywords()):
        word = Wording(keyword)
        if word.text and _holds(text, word.text) and (word.without("loose_keyword").text or _is_meant(question)):
            return f"keyword: {keyword}"
    return ""


def _holds(text: str, keyword: str) -> bool:
    if keyword.isascii():
        return bool(re.search(rf"(?<![a-z]){keyword}s?(?![a-z])", text))
    return keyword in text or keyword.replace(" ", "") in text


def _is_meant(question: Question) -> bool:
    """Whether a loose keyword such as 추천 is about support."""
    wording = question.wording
    if wording.has("support_word", "official_word", "cost", "public_body") and not wording.has("leisure"):
        return True
    return not wording.without("loose_keyword", "filler").text


def _listed_wording(question: Question) -> str:
    return next((name for name in ("programme", "asks_for_support") if question.wording.has(name)), "")


def _catalogue_name(question: Question) -> str:
    """Programmes borrow everyday words, so a name in the middle of a remark is not enough."""
    wording = question.wording
    meant = wording.is_within(3) or question.aspects or (_enquires(question) and not wording.text.isascii())
    return f"names {question.named[0].policy.id}" if meant and question.named else ""


def _need(question: Question) -> str:
    if question.wording.has("recollects") and (
        question.wording.has("myself") or not question.wording.has("being_given")
    ):
        return ""
    hints = _hints(question)
    if sum(_WEIGHTS[hint] for hint in hints) >= _ENOUGH:
        return f"hints: {', '.join(hints)}"
    return next((f"need: {need.key}" for need in question.needs if need.asks and _is_a_plea(question)), "")


def _is_a_plea(question: Question) -> bool:
    """Someone who only says how they feel is listened to first, and offered a search."""
    wording = question.wording
    impersonal = question.is_english and not wording.has("my", "we", "money")
    if impersonal or wording.has("general_question", "leisure"):
        return False
    if not (question.is_english or _enquires(question) or wording.has(*_SIGNS_OF_WANT)):
        return False  # the thesaurus hears a plea in any mention of mould or a cold floor
    return not wording.has("feels_low") or wording.has("cost", "money") or not wording.is_within(5)


def _hints(question: Question) -> list[str]:
    topics = [need for need in question.needs if not need.group]
    tags = _tags_of_a_short_request(question)
    observed = {
        "topic": bool(topics),
        "second_topic": len(topics) > 1,
        "group": any(need.group for need in question.needs),
        "enquiry": _enquires(question),
        "during_a_search": question.dialogue.is_live,
        "search_box": tags[-1].startswith(_NOUNS) if tags else _is_english_keywords(question.wording),
        "only_nouns": bool(tags) and all(tag.startswith(_NOUNS) for tag in tags),
    }
    return [hint for hint in _WEIGHTS if (observed[hint] if hint in observed else question.wording.has(hint))]


def _enquires(question: Question) -> bool:
    return question.wording.is_question or question.wording.has("wishes", "seeks_a_way")


def _tags_of_a_short_request(question: Question) -> list[str]:
    """Its parts of speech, if it could have been typed into a search box: 임산부 교통비."""
    wording = question.wording
    if not wording.is_within(5) or wording.text.isascii() or not question.needs:
        return []
    return [token.tag for token in kiwi().tokenize(wording.text)]


def _is_english_keywords(wording: Wording) -> bool:
    is_a_sentence = wording.has("my", "we", "english_verb", "addresses_majung")
    return wording.text.isascii() and wording.is_within(5) and not is_a_sentence
