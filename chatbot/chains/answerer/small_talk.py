"""Courtesies, and saying plainly what the built-in answerer can't do."""

from django.utils.translation import gettext as _

from chatbot.chains.answerer.remark import Remark
from chatbot.chains.answerer.suggestions import follow_ups, starters
from chatbot.chains.answerer.writing import one_of, plain, say, sentences
from chatbot.chains.helplines import Crisis
from chatbot.chains.turn import Turn


def in_crisis(turn: Turn) -> Remark | None:
    """It follows the helpline, and must not compete with it."""
    if Crisis.EMERGENCY in turn.question.crises:
        return Remark(_("Please call first. I'll be here afterwards."))
    if turn.question.crises:
        return Remark(
            _(
                "If you can, tell someone near you how you are. And if money, work or housing is part of it, "
                "tell me, and we'll look for help together."
            )
        )
    return None


def courtesy(turn: Turn) -> Remark | None:
    wording, dialogue = turn.question.as_typed, turn.question.dialogue
    if dialogue.awaiting and wording.has("skips"):
        text = _("That's fine. The cards above show what is left to check.")
        return Remark(text, tuple(follow_ups(dialogue)) if dialogue.listed else starters())
    for kind, choices in _courtesies().items():
        if wording.has(kind) and (wording.is_within(7) or kind in ("declines", "just_talk", "asks_who")):
            opens_talk = kind in ("greets", "asks_who")
            return Remark(one_of(choices, dialogue.turns), starters() if opens_talk else ())
    return None


def sympathy(turn: Turn) -> Remark | None:
    if not turn.question.as_typed.has("feels_low"):
        return None
    choices = (
        _("That sounds hard."),
        _("That's a lot to carry."),
    )
    offer = _("If it would help, shall I look for counselling support?")
    text = sentences(one_of(choices, turn.question.dialogue.turns), offer)
    return Remark(text, (_("Yes please"),), offer="심리상담 마음건강 지원")


def anything_else(turn: Turn) -> Remark:
    question, turns = turn.question, turn.question.dialogue.turns
    limit = one_of(_limits() if question.as_typed.is_question or question.as_typed.has("requests") else _nods(), turns)
    if question.needs and not question.wording.has("leisure"):
        topic = plain(str(question.needs[0].label))
        offer = say(_("Shall I look for support with this (%(topic)s)?"), topic=topic)
        return Remark(sentences(limit, offer), (_("Yes please"),), offer=question.query)
    abilities = (
        _("I can find government support for you, or recall what you've told me."),
        _("Ask me about support with housing, work, children or medical bills."),
        _("Finding support that fits you is what I do best."),
    )
    return Remark(sentences(limit, one_of(abilities, turns)), starters())


def _limits() -> tuple[str, ...]:
    return (
        _("I can't answer that: I'm replying without an AI model, from policy records and memory."),
        _("Sorry, that's beyond what I can answer just now."),
    )


def _nods() -> tuple[str, ...]:
    return (
        _("I see. I'm not much good at open conversation just now."),
        _("Thanks for telling me."),
    )


def _courtesies() -> dict[str, tuple[str, ...]]:
    """By the phrase list that calls for them, the most telling first."""
    return {
        "just_talk": (_("Of course. My replies will be short, but say whatever is on your mind."),),
        "declines": (_("All right, we'll leave it there. Ask whenever you need."),),
        "asks_who": (
            _(
                "I'm Majung. Tell me your situation, and I'll find government support that you may qualify for, with "
                "amounts, deadlines and how to apply. I remember what you tell me, and forget it when you ask."
            ),
        ),
        "complains": (_("Sorry, I missed what you meant. Try a few words, such as “help with rent”."),),
        "feels_glad": (_("That's wonderful. Congratulations!"),),
        "parts": (_("Take care. Come back whenever you need."),),
        "thanks": (
            _("Glad to help. Ask me if anything else comes up."),
            _("You're welcome. I hope it goes well."),
        ),
        "greets": (
            _("Hello, I'm Majung. What could you use some help with?"),
            _("Hello again. What shall we look into?"),
        ),
        "agrees": (
            _("All right. Ask me anything more that you'd like to know."),
            _("Take your time."),
        ),
        "skips": (_("All right. Ask whenever you need."),),
    }
