"""Questions that only make sense after the last policy answer."""

from chatbot.chains.dialogue import Applicant, Aspect
from chatbot.chains.question import Question
from chatbot.chains.references import names_a_card, pointed_at, referred_to
from chatbot.chains.request import Intent, Request
from chatbot.chains.resemblance import Kind, resemblance
from chatbot.chains.signals import support_signal

_NOT_NEWS = ("said_earlier", "recollects", "introduces", "not_that")
_NOT_ABOUT_CARDS = ("thanks", "parts", "agrees", "skips", "declines", "complains", "recollects", "feels_low")
_DOUBTFUL = -0.3  # enough for a question that comes straight after the cards
_UNMISTAKABLE = 0.4  # this like a follow-up, even 영화관에서도 돼? is one


def accepted_offer(question: Question) -> Request | None:
    offer = question.dialogue.offer
    if offer is not None and question.wording.has("accepts"):
        place = question.dialogue.offered_in
        return Request(
            Intent.SEARCH, "accepts the offer to search", offer, Applicant(facts={"region": place} if place else {})
        )
    return None


def from_what_was_said(question: Question) -> Request | None:
    """뭐 있을까요?, once the user has said who they are."""
    if question.wording.has("what_is_there") and not question.dialogue.is_live and question.dialogue.turns:
        return Request(Intent.SEARCH, "asks what there is", question.dialogue.offer or "")
    return None


def more(question: Question) -> Request | None:
    dialogue = question.dialogue
    if dialogue.is_live and question.wording.has("more") and not question.new_subjects and not pointed_at(question):
        wants_another_thing = question.wording.has("not_that") and question.needs
        wants_difference = Aspect.COMPARISON in question.aspects
        return None if wants_another_thing or wants_difference else _same_need(question, Intent.MORE, "asks for more")
    return None


def refusal(question: Question) -> Request | None:
    """대출은 싫어요 keeps the need, unless another is named in the same breath."""
    if question.dialogue.is_live and question.unwanted and not question.wording.has("cost", "programme"):
        return _same_need(question, Intent.AGAIN, "turns down a form of help")
    return None


def about_cards(question: Question) -> Request | None:
    dialogue = question.dialogue
    if not (dialogue.listed and (dialogue.is_live or question.aspects)) or question.crises:
        return None
    if not _is_about_cards(question):
        return None
    aspects = question.aspects or _implied_aspects(question)
    about = referred_to(question, aspects)
    if {Aspect.COMBINING, Aspect.COMPARISON} & set(aspects) and question.new_subjects and question.named:
        card = () if question.wording.has("two_programmes") else about[:1]
        about = tuple(dict.fromkeys((*card, *(match.policy.id for match in question.named))))[:2]
    return _same_need(question, Intent.DETAIL, "follows up on the cards", about, aspects)


def narrower_need(question: Question) -> Request | None:
    """아이가 세 살이에요 is no fact of the profile, and yet it changes the search."""
    dialogue = question.dialogue
    if dialogue.idle or not dialogue.need or not question.wording.has("childs_age"):
        return None
    return Request(Intent.SEARCH, "narrows the need", f"{dialogue.need} {question.query}", dialogue.applicant)


def loose_follow_up(question: Question) -> Request | None:
    """재직자도? has none of the listed wording, and is still more like a follow-up than like small talk."""
    if not (question.dialogue.listed and question.dialogue.is_live and _resembles_a_follow_up(question)):
        return None
    aspects = question.aspects or (Aspect.ELIGIBILITY if question.wording.has("asks_permission") else Aspect.OTHER,)
    return _same_need(question, Intent.DETAIL, "resembles a follow-up", referred_to(question, aspects), aspects)


def about_what_was_not_found(question: Question) -> Request | None:
    """집 있으면 못 받아요?, about a programme that the catalogue lacks, is still not small talk."""
    if question.dialogue.idle or question.dialogue.listed:
        return None
    asks_on = question.aspects and question.wording.is_question and not (question.needs or _turns_elsewhere(question))
    if asks_on or _resembles_a_follow_up(question):
        return _same_need(question, Intent.AGAIN, "follows up on an empty result")
    return None


def changed_circumstances(question: Question) -> Request | None:
    """A short turn that gives a fact, a place or a person, and keeps the need."""
    dialogue, wording = question.dialogue, question.wording
    if not dialogue.is_live or question.crises or wording.has("everyday_question") or _asks_anew(question):
        return None
    elsewhere = question.place and wording.is_within(5) and not question.new_subjects
    someone_else = question.other and (wording.is_within(5) or not wording.is_question)
    if elsewhere and (wording.has("what_about") or wording.is_question or question.is_only_a_place):
        return _same_need(question, Intent.AGAIN, "the same need in another place")
    if not (someone_else or _gives_a_fact(question) or _returns_to_the_user(question)):
        return None
    if dialogue.focus:
        return _same_need(question, Intent.DETAIL, "new facts", dialogue.focus, (Aspect.ELIGIBILITY,))
    return _same_need(question, Intent.AGAIN, "new facts")


def another_need(question: Question) -> Request | None:
    """그럼 전세는? A topic that would be small talk elsewhere is a request here."""
    wording = question.wording
    elliptical = (
        question.dialogue.is_live and wording.is_within(8 if question.is_english else 4) and wording.has("what_about")
    )
    if not elliptical or wording.has("leisure") or not (question.needs or wording.has("cost", "what_about_later")):
        return None
    stands_alone = question.topics or wording.has("cost")
    need = question.query if stands_alone else f"{question.dialogue.need} {question.query}"
    return Request(Intent.SEARCH, "another need", need, question.applicant(question.dialogue.applicant))


def _resembles_a_follow_up(question: Question) -> bool:
    if question.crises or question.dialogue.vigil or question.as_typed.has(*_NOT_ABOUT_CARDS):
        return False
    likeness = resemblance(question.wording, Kind.FOLLOW_UP)
    least = _DOUBTFUL if question.wording.is_question and not question.dialogue.idle else 0
    return likeness > _UNMISTAKABLE or (likeness > least and not _turns_elsewhere(question))


def _is_about_cards(question: Question) -> bool:
    if _names_another_programme(question):
        return False
    if question.wording.has("ordinal") or pointed_at(question):
        return _asks_about_its_pick(question)
    if not question.dialogue.is_live or _turns_elsewhere(question):
        return False
    if question.new_subjects:
        return _asks_about_a_condition(question)
    wording = question.wording
    if question.aspects:
        asks = wording.is_question or wording.has("requests", "wishes", "what_about", "recollects")
        return asks or wording.is_within(2)
    # Straight after the cards, a question with no subject of its own can only be about them.
    return wording.is_question and (wording.has("on_subject") or (question.dialogue.idle <= 1 and _is_bare(question)))


def _names_another_programme(question: Question) -> bool:
    if not question.wording.has("programme") or question.wording.has("ordinal", "card_that", "about_combining"):
        return False
    return bool(question.named) and not names_a_card(question)


def _asks_about_its_pick(question: Question) -> bool:
    """두 번째 거 is a card; 두 번째 직장 is not."""
    wording, live = question.wording, question.dialogue.is_live
    if not question.new_subjects:
        wants_any = wording.has("wants_a_list") or (wording.has("some_support") and not names_a_card(question))
        asks_for_a_list = wants_any and not wording.has("ordinal")
        return bool(question.aspects) or (live and wording.is_within(8) and not asks_for_a_list)
    picks_a_card = wording.has("ordinal_card") or not wording.has("ordinal")
    return picks_a_card and (bool(question.aspects) or (live and wording.is_question))


def _turns_elsewhere(question: Question) -> bool:
    wording = question.wording
    if wording.has("leisure", "addresses_majung", "everyday_act", "everyday_question") or question.place:
        return True
    if wording.has("changes_the_subject") and not wording.has("on_subject"):
        return True
    if wording.has("said_earlier"):  # 마감 언제랬지? asks the card again
        return wording.has("myself", "my") or bool(question.new_subjects) or not question.aspects
    if wording.has("from_profile"):
        return not wording.has("card_all")
    return not question.aspects and bool(support_signal(question))


def _is_bare(question: Question) -> bool:
    says_more = question.wording.has("recollects", "greets", "agrees", "just_exclaims", "more")
    return not (question.other or says_more or _returns_to_the_user(question))


def _asks_about_a_condition(question: Question) -> bool:
    """고시원 살아도 돼? It brings a noun of its own, and yet it is about the cards."""
    wording = question.wording
    if Aspect.COMBINING in question.aspects or (question.aspects and wording.has("card_this", "card_pair")):
        return wording.has("on_subject", "about_combining", "about_eligibility", "about_comparison")
    if not wording.is_question or wording.has("programme", "asks_for_support", "general_question") or question.named:
        return False
    if wording.has("about_eligibility", "asks_permission", "card_that") and wording.is_within(8):
        return True
    return wording.has("procedure") or (
        wording.has("on_subject") and bool(question.aspects) and not question.names_things
    )


def _implied_aspects(question: Question) -> tuple[Aspect, ...]:
    """두 번째는? asks of the second card what was just asked of the first."""
    if not pointed_at(question) or question.new_subjects or question.wording.has("on_subject"):
        return (Aspect.OTHER,)
    unrepeatable = (Aspect.COMPARISON, Aspect.PRIORITY, Aspect.COMBINING, Aspect.OTHER)
    return tuple(one for one in question.dialogue.aspects if one not in unrepeatable) or (Aspect.OVERVIEW,)


def _asks_anew(question: Question) -> bool:
    wording = question.wording
    only_tells = not (question.topics or wording.is_question or wording.has("support_word", "some_support", "hardship"))
    brings_a_subject = wording.has("from_profile") or (not only_tells and bool(question.new_subjects))
    return brings_a_subject and bool(support_signal(question))


def _gives_a_fact(question: Question) -> bool:
    if question.wording.has(*_NOT_NEWS) or question.dialogue.applicant.label:
        return False
    brief = question.wording.is_within(12) and not question.wording.has("leisure")
    return brief and question.gives_facts


def _returns_to_the_user(question: Question) -> bool:
    wording = question.wording
    return question.dialogue.applicant != Applicant() and wording.has("for_myself") and wording.is_within(3)


def _same_need(
    question: Question, intent: Intent, reason: str, about: tuple[str, ...] = (), aspects: tuple[Aspect, ...] = ()
) -> Request:
    before = question.dialogue.applicant
    if not before.label and question.wording.has("for_myself"):
        before = Applicant()  # back from another region
    unwanted = tuple(dict.fromkeys((*question.dialogue.unwanted, *question.unwanted)))
    return Request(intent, reason, question.dialogue.need, question.applicant(before), about, aspects, unwanted)
