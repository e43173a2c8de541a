"""Asks for support that stand by themselves."""

from dataclasses import replace

from chatbot.understanding.interpretation import Ask, Aspect, Intent, Term
from chatbot.understanding.rules.analysis import Analysis, subjects_of
from chatbot.understanding.rules.asks import cards
from chatbot.understanding.rules.asks.words import keys_of, search_for, to_look_up
from chatbot.understanding.rules.support import support_signal
from policies.national.events import is_an_event
from policies.needs.detection import needs_in


def plan(message: Analysis) -> Ask | None:
    asks = message.has("plan") or (message.dialogue.listed and message.has("any_plan"))
    return Ask(Intent.PLAN) if asks else None


def term(message: Analysis) -> Ask | None:
    asking = message.asking
    terms = [term.value for term in Term if asking.has(f"term_{term}")]
    rest = asking.without(*(f"term_{term}" for term in terms), "meaning")
    how_much = terms in ([Term.MEDIAN_INCOME], [Term.MINIMUM_WAGE]) and asking.has("about_amount")
    has_a_subject = any(len(noun) > 1 for noun in subjects_of(rest))  # the 인 of 2인 is none
    if not terms or has_a_subject or not (how_much or (asking.has("meaning") and rest.is_within(3))):
        return None
    return Ask(Intent.TERM, words=(*terms, *(token.form for token in asking.tokens if token.tag == "SN")))


def everything(message: Analysis) -> Ask | None:
    """What can we get? It names no need but a life event, so it is about the household and not about the cards."""
    request = message.request
    if not request.has("everything") or not _is_open_ended(message) or cards.pointed_at(message):
        return None
    if message.has("card_that", "leisure", "general_question", "hearsay", "more") and not request.has("being_given"):
        return None
    if message.dialogue.is_live and not (request.has("anything", "card_all", "myself") or message.is_a_story):
        return None
    is_meant = support_signal(message) or not subjects_of(request)
    return _whole_picture(message, "asks for everything") if is_meant else None


def support(message: Analysis) -> Ask | None:
    reason = support_signal(message)
    if not reason and message.named and message.aspects:
        reason = "asks about a programme"
    if not reason and message.request.has("everything", "how_much") and not subjects_of(message.request):
        reason = "asks for everything"
    if not reason or _only_introduces(message):
        return None
    asking = message.asking
    if _asks_in_general(message):
        if message.dialogue.offer and not (message.topics or message.gives_facts or message.has("everything")):
            return replace(search_for(message.dialogue.offer, "asks about the offer"), aspects=message.aspects)
        return _whole_picture(message, reason)
    wants_a_list = asking.has("wants_a_list") and Aspect.ELIGIBILITY not in message.aspects
    if message.named and not wants_a_list:
        named = message.named_in(asking.text) if len(message.named) > 1 and not message.aspects[1:] else ()
        about = tuple(dict.fromkeys((*named, *message.named)))
        return Ask(
            Intent.NAMED, reason, message.query, keys_of(message.query), about, message.aspects, to_look_up(message)
        )
    return replace(search_for(message.query, reason), aspects=message.aspects)


def _only_introduces(message: Analysis) -> bool:
    """Someone who says who they are, and no more, is offered a search and not given one."""
    troubled = any(need.asks for need in message.needs) or message.has("shortage", "misfortune", "everything")
    goes_on = message.topics and message.wording.clauses[1:] and message.has("being_given", "cost", "support")
    if troubled or goes_on or message.tells_of_an_event or message.wording.enquires:
        return False
    receives = any(edit.key == "receives" for edit in message.edits.facts)
    return receives or (message.gives_facts and not message.asking.has("support"))


def _is_open_ended(message: Analysis) -> bool:
    request = message.request
    needs = needs_in(request.text)
    topics = [need.key for need in needs if not need.group]
    if len(needs) > len(topics) and not (message.gives_facts or request.has("myself")):
        return False  # 노인 혜택 알려 줘 may be asked by anyone
    if any(not is_an_event([key]) for key in topics) or request.has("cost") or message.named_in(request.text):
        return False
    is_for_anything = request.has("anything", "being_given", "myself") or message.is_a_story or needs
    if not is_for_anything and _names_a_subject(message):
        return False  # though no need that we know
    has_one_trouble = any(need.asks and not is_an_event([need.key]) for need in message.topics)
    if has_one_trouble and not (message.is_a_story or request.has("card_all")):
        return False
    # After a story, 받을 수 있어요? is about the programme that the story named.
    return request.has("anything") or not message.named


def _names_a_subject(message: Analysis) -> bool:
    return bool(subjects_of(message.request.without("support", "government")))


def _whole_picture(message: Analysis, reason: str) -> Ask:
    is_troubled = any(need.asks or message.has("shortage", "misfortune") for need in message.topics)
    is_the_point = message.topics and not message.gives_facts  # among facts, rent or a job only describes them
    story = message.query if is_troubled or is_the_point or is_an_event(keys_of(message.query)) else ""
    return Ask(Intent.EVERYTHING, reason, story, keys_of(story), aspects=message.aspects)


def _asks_in_general(message: Analysis) -> bool:
    """Nothing in it says what the help is for."""
    if message.is_a_story and not message.wording.enquires:
        is_eventful = message.tells_of_an_event or is_an_event(keys_of(message.query))
        return not message.named and (is_eventful or not message.topics)
    if message.is_a_story and message.tells_of_an_event and Aspect.PRIORITY in message.aspects:
        return True
    request = message.request
    is_bare = not _names_a_subject(message)
    is_broad = (
        message.is_a_story
        or request.has("everything", "how_much", "what_is_there")
        or (is_bare and not message.topics and not message.has("misfortune"))
    )
    return is_broad and (request is message.wording or request.enquires or is_bare) and _is_open_ended(message)
