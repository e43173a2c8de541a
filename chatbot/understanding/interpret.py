"""The way in for the rest of Majung. A model's reading is asked for first, if at all, and then either is checked."""

import logging
from dataclasses import replace
from functools import partial

from django.conf import settings

from accounts.person import ProfileKey
from chatbot.llm import Call, ProviderError, ask_structured
from chatbot.understanding.by_model.checking import checked, checked_keywords
from chatbot.understanding.by_model.prompting import glance_prompt_for, prompt_for
from chatbot.understanding.by_model.schema import Glance, Reading
from chatbot.understanding.conversation import Conversation
from chatbot.understanding.crises import Crisis, Reaction, at_age
from chatbot.understanding.dialogue import Dialogue
from chatbot.understanding.edits import USER, Edits
from chatbot.understanding.interpretation import Cue, Intent, Interpretation, Reader
from chatbot.understanding.rules.crises import crises_in, learn_crises
from chatbot.understanding.rules.facts import read_edits
from chatbot.understanding.rules.reader import by_rules
from chatbot.understanding.rules.resemblance import learn_examples

__all__ = ["ModelReply", "interpret", "needs_a_model", "read_by_model", "read_edits", "seems_idle", "warm_up_rules"]

ModelReply = Reading | Glance

logger = logging.getLogger(__name__)

_YEAR_OF_BIRTH = 1900
_READING_TOKENS = 900  # a whole household's story, with a quote for each fact
_GLANCE_TOKENS = 100


def needs_a_model(text: str, conversation: Conversation) -> bool:
    """A tapped reply is in our own words, and a bare number answers what was just asked."""
    is_bare = bool(conversation.dialogue.awaiting) and text.strip(" .").isdecimal()
    return text not in conversation.suggestions and not is_bare


def seems_idle(text: str, conversation: Conversation) -> bool:
    """Nothing is under way, and the rules find nothing in the message. Only a model may confirm that."""
    dialogue = conversation.dialogue
    is_asked = dialogue.awaiting or dialogue.confirming or dialogue.offer is not None
    if is_asked or dialogue.is_live or dialogue.crisis or conversation.has_files:
        return False
    heard = _by_rules(text, conversation)
    asks_nothing = all(ask.intent == Intent.TALK and not ask.offer for ask in heard.asks)
    return asks_nothing and heard.edits == Edits(person=dialogue.person) and not (heard.crises or heard.withheld)


async def read_by_model(text: str, conversation: Conversation, calls: list[Call], *, idle: bool) -> ModelReply | None:
    """Nothing, if a reply is late, cut or invalid. Idle talk gets a glance first, at a sixth of a reading's tokens."""
    ask = partial(ask_structured, calls=calls, seconds=settings.UNDERSTANDING_TIMEOUT)
    try:
        if idle:
            glance = await ask(glance_prompt_for(text, conversation), Glance, max_tokens=_GLANCE_TOKENS)
            if glance.small_talk:
                return glance
        return await ask(prompt_for(text, conversation), Reading, max_tokens=_READING_TOKENS)
    except ProviderError as error:
        logger.warning("The model gave no reading: %s", error)
        return None


def interpret(text: str, conversation: Conversation, reading: ModelReply | None = None) -> Interpretation:
    if reading is None:
        heard = _by_rules(text, conversation)
    elif isinstance(reading, Glance):
        keywords = checked_keywords(reading.keywords)
        heard = replace(_by_rules(text, conversation), keywords=keywords, small_talk=True, reader=Reader.MODEL)
    else:
        heard = checked(reading, text, conversation)
        by_either = () if heard.reaction == Reaction.MISUNDERSTOOD else {*crises_in(text), *heard.crises}
        heard = replace(heard, crises=tuple(crisis for crisis in Crisis if crisis in by_either))
    heard = replace(heard, edits=_still_supposing(heard, conversation.dialogue))
    return replace(heard, crises=at_age(heard.crises, _age_of_the_user(heard, conversation)))


def _by_rules(text: str, conversation: Conversation) -> Interpretation:
    if text not in conversation.read_by_rules:
        conversation.read_by_rules[text] = by_rules(text, conversation)
    return conversation.read_by_rules[text]


def _still_supposing(heard: Interpretation, dialogue: Dialogue) -> Edits:
    """Someone who asked about next month's dismissal, and now tells their age or won't, is still asking about it."""
    edits, skips = heard.edits, dialogue.awaiting and heard.has(Cue.SKIPS)
    told = {(edit.person, edit.key) for edit in edits.facts}
    if (dialogue.awaiting_person, dialogue.awaiting) not in told and not skips:
        return edits
    kept = (edit for edit in dialogue.supposed if (edit.person, edit.key) not in told)
    return replace(edits, facts=(*edits.facts, *kept))


def _age_of_the_user(heard: Interpretation, conversation: Conversation) -> int | None:
    told = (edit.value for edit in heard.edits.facts if (edit.person, edit.key) == (USER, ProfileKey.AGE))
    ages = (*told, conversation.context.people.get(USER, {}).get(ProfileKey.AGE))
    return next((age for age in ages if isinstance(age, int) and age < _YEAR_OF_BIRTH), None)


def warm_up_rules() -> None:
    """Takes about a second, which the first questions would otherwise wait for."""
    learn_examples()
    learn_crises()
