"""Whether a message, taken alone, asks for support."""

import re

from django.conf import settings

from chatbot.chains.helplines import Crisis
from chatbot.chains.phrases import Wording
from chatbot.chains.question import Question
from chatbot.chains.resemblance import Kind, resemblance
from chatbot.models.keywords import staff_keywords
from policies.search.needs import guessed_needs
from policies.search.wording import NOUN_TAGS, utterance_of

_NEEDS_A_SERVICE = {Crisis.VIOLENCE, Crisis.YOUTH, Crisis.DANGER}

# Hints that each mean little alone: 월세 is small talk, and 월세 보태 주는 데 있나 is not. Most are phrase lists.
# The weights began as a logistic regression's. docs/conversation.md has the method.
_ENOUGH = 5
_RESEMBLANCE = 10
_HOPELESS = -0.6  # below this resemblance, the hints are not worth reading
_WEIGHTS = {
    "topic": 3,
    "group": 3,
    "plea": 3,
    "situation": 1,
    "named": 3,
    "search_box": 4,
    "life_event": 2,
    "money": 2,
    "a_sum": 1,
    "short_of_money": 3,
    "in_trouble": 1,
    "being_given": 2,
    "support_word": 1,
    "official_word": 3,
    "public_body": 3,
    "leisure": -2,
    "general_question": -2,
    "recollects": -3,
    "no_subject": -3,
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
        return _need(question)  # 친구가 장학금 받았대 names a programme, and wants nothing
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
    """Programmes borrow everyday words, so a name in the middle of a remark is only a hint."""
    meant = question.wording.is_within(3) or question.aspects
    return f"names {question.named[0].policy.id}" if meant and question.named else ""


def _need(question: Question) -> str:
    wording = question.wording
    if (wording.has("recollects") and wording.has("myself")) or _only_feels(question):
        return ""
    likeness = resemblance(wording, Kind.SUPPORT)
    if likeness < _HOPELESS:
        return ""
    hints = _hints(question)
    if _RESEMBLANCE * likeness + sum(_WEIGHTS[hint] for hint in hints) < _ENOUGH:
        return ""
    return f"resemblance {likeness:.2f}, hints: {', '.join(hints)}"


def _only_feels(question: Question) -> bool:
    """Someone who only says how they feel is listened to first, and offered a search."""
    wording = question.wording
    brief = wording.is_within(4) and not _enquires(question)
    return brief and wording.has("feels_low") and not wording.has("cost", "money", "support_word")


def _hints(question: Question) -> list[str]:
    needs = question.needs
    observed = {
        "topic": bool(question.topics),
        "group": any(need.group for need in needs),
        "plea": any(need.asks for need in needs),
        "situation": bool(guessed_needs(question.query)),
        "named": bool(question.named),
        "search_box": _is_for_a_search_box(question),
        "no_subject": False,
    }
    hints = [hint for hint in _WEIGHTS if (observed[hint] if hint in observed else question.wording.has(hint))]
    return hints or ["no_subject"]


def _is_for_a_search_box(question: Question) -> bool:
    """A topic in a few nouns: 임산부 교통비."""
    if not (question.topics and question.wording.is_within(4)) or question.wording.text.isascii():
        return False
    return all(token.tag in NOUN_TAGS for token in utterance_of(question.query).tokens)


def _enquires(question: Question) -> bool:
    return question.wording.is_question or question.wording.has("wishes", "seeks_a_way")
