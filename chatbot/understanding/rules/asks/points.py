"""A question on one point of a programme, which is known by what answers it and not by its wording."""

from chatbot.understanding.interpretation import Aspect
from chatbot.understanding.rules.analysis import Analysis, subjects_of
from policies.guidance import Guidance, guidance_on
from policies.korean.text import squash
from policies.models import Policy
from policies.national.rule_search import programmes_called
from policies.needs.detection import needs_in

_PLAINLY = 0.55  # of the question, in the passage
_FIRST_CARDS = 3
_A_NAME = 4  # words, which ask for the programme that they name


def programmes_asked_about(message: Analysis) -> tuple[str, ...]:
    """Those that it names, if a rule or a guide answers it, with that one first. Or else one that it only mentions."""
    if not (
        message.wording.enquires and _may_ask_a_point(message) and (found := _guidance(message.mentioned, message))
    ):
        return ()
    is_about_it = found.policy.id in message.named or not _wants_other_help(message)
    if found.answers and (is_about_it or found.answers_plainly):
        return tuple(dict.fromkeys((found.policy.id, *message.named)))
    return (found.policy.id,) if is_about_it and message.subjects and not message.named else ()


def _wants_other_help(message: Analysis) -> bool:
    """기초수급자인데 전기요금 할인 되나요? asks about the discount, and 알바하면 끊기나요? about the benefit."""
    asking = message.asking
    if asking.has("everything", "wants_a_list"):
        return True
    if asking.has("losing"):
        return False
    if programmes_called(asking.text):  # which may be only one of several needs
        return bool(message.topics[1:]) and asking.has("support") and not message.has("condition")
    if not subjects_of(asking):
        return message.has("shortage", "misfortune")
    needs = needs_in(asking.text)
    return (
        any(need.asks for need in needs) or asking.has("cost", "being_given") or bool(needs and asking.has("support"))
    )


def programme_quoted(message: Analysis, *, is_small_talk: bool) -> str:
    """The one whose guide plainly answers what reads as a search or a term, or has any word of what reads as talk."""
    dialogue = message.dialogue
    if not (dialogue.is_live and message.wording.enquires and message.subjects) or message.crises:
        return ""
    cards = dialogue.focus or dialogue.listed[:1]
    if message.guided.isdisjoint(cards) or not (found := _guidance(cards, message)):
        return ""
    if is_small_talk and not message.has("leisure", "you", "general_question"):
        return found.policy.id if any(hit.coverage for hit in found.passages) else ""
    is_plain = len(message.subjects) > 1 and any(hit.coverage >= _PLAINLY for hit in found.answering_passages)
    return found.policy.id if is_plain else ""


def programme_followed_up(message: Analysis) -> str:
    """이사하면 어떻게 돼요? might be a new need, were it not that the programme under discussion has a word on it."""
    dialogue = message.dialogue
    if not dialogue.is_live or message.has("leisure") or not _may_ask_a_point(message):
        return ""
    found = _guidance(dialogue.focus, message)
    focused = found.policy.id if found and _stays(found, message) else ""
    if found and focused and (found.answers_plainly or found.is_in_a_guide):
        return focused
    # Nothing has been asked about these cards yet, so it may be about any that has a guide.
    first = () if dialogue.focus and dialogue.covered else dialogue.listed[:_FIRST_CARDS]
    guided = (_guidance((id_,), message) for id_ in first if id_ not in dialogue.focus and id_ in message.guided)
    return next((one.policy.id for one in guided if one and one.is_in_a_guide and _stays(one, message)), focused)


def _stays(found: Guidance, message: Analysis) -> bool:
    if not message.wording.enquires:
        return bool(found.answering_passages) and not message.gives_facts
    if not _names_another(message, found.policy):
        wants_nothing_new = not (message.topics or message.gives_facts or message.asking.has("support", "everything"))
        is_close = bool(found.near_rules) and message.has("condition") and wants_nothing_new
        return found.answers or found.is_in_a_guide or is_close
    if found.answering_passages and not message.wording.is_within(_A_NAME):
        return True
    # 주거급여 받아도 돼요? is still about this one, unless the other's own rules answer it.
    is_a_condition = message.has("about_combining", "condition") and not programmes_asked_about(message)
    return is_a_condition and (found.answers or found.is_in_a_guide)


def _names_another(message: Analysis, policy: Policy) -> bool:
    """People shorten a local programme's name to that of its national namesake."""
    others = Policy.objects.cards(set(message.named) - {policy.id}) if message.named else {}
    return any(squash(other.name) not in squash(policy.name) for other in others.values())


def _may_ask_a_point(message: Analysis) -> bool:
    asking = message.asking
    wants_others = asking.has("everything", "wants_a_list", "more") and not asking.has("condition")
    compares_cards = Aspect.COMPARISON in message.aspects and (len(message.named) > 1 or not message.subjects)
    is_of_the_record = {Aspect.PRIORITY, Aspect.SOURCE} & set(message.aspects)
    return not (message.crises or wants_others or compares_cards or is_of_the_record)


def _guidance(ids: tuple[str, ...], message: Analysis) -> Guidance | None:
    cards = Policy.objects.cards(ids) if ids else {}
    policies = list(dict.fromkeys(cards[id_] for id_ in ids if id_ in cards))
    return next(iter(guidance_on(policies, message.typed.source, by_meaning=False)), None)
