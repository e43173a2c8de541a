"""Whether a message, taken alone, asks for support."""

import re

from django.conf import settings

from chatbot.chains.helplines import Crisis
from chatbot.chains.phrases import Wording
from chatbot.chains.question import Question
from chatbot.models.keywords import staff_keywords

_NEEDS_A_SERVICE = {Crisis.VIOLENCE, Crisis.YOUTH, Crisis.DANGER}


def support_signal(question: Question) -> str:
    """What in it asks for support, in words for staff to read, or nothing."""
    signals = (_keyword, _listed_wording, _catalogue_name, _need)
    return next((found for signal in signals if (found := signal(question))), "")


def names_no_need(question: Question) -> bool:
    """나 뭐 받을 수 있어? Whatever else it says is about who is asking."""
    rest = question.wording.without("generic")
    if not rest.text:
        return True
    asks_broadly = question.wording.has("from_profile", "loose_keyword") or not question.details
    return asks_broadly and not (question.needs or question.named or rest.has("cost", "programme", "hardship"))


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
    if wording.has("support_word", "cost", "public_body") and not wording.has("leisure"):
        return True
    return not wording.without("loose_keyword", "filler").text


def _listed_wording(question: Question) -> str:
    if _NEEDS_A_SERVICE & set(question.crises):
        return "crisis"
    return next((name for name in ("programme", "asks_for_support", "hardship") if question.wording.has(name)), "")


def _catalogue_name(question: Question) -> str:
    return f"names {question.named[0].policy.id}" if question.named else ""


def _need(question: Question) -> str:
    wording = question.wording
    if wording.has("recollects"):
        return ""
    seeks = wording.has("seeks_a_way") or (wording.has("support_word") and _enquires(question))
    seeks = seeks and not wording.has("leisure")
    return next((f"need: {need.key}" for need in question.needs if need.asks or seeks), "")


def _enquires(question: Question) -> bool:
    """A question, or a few words typed as into a search box."""
    return question.wording.is_question or question.wording.has("ends_in_support_word")
