"""Reads a message by rule. Pure: nothing is stored."""

from dataclasses import dataclass, replace

from accounts.person import Person, ProfileKey
from chatbot.facts.context import Context
from chatbot.facts.notes import lapsed_notes, notes_in
from chatbot.facts.requests import ForgetRequest, forget_request
from chatbot.facts.rules import korean
from chatbot.facts.rules.answers import yes_or_no
from chatbot.facts.rules.behalf import OtherPerson, beneficiary, other_person
from chatbot.facts.rules.belief import meant, names_its_subject
from chatbot.facts.rules.claims import Claim, Passage
from chatbot.facts.rules.judging import claims_in, is_pretending, judge
from chatbot.facts.rules.preparing import is_pasted, passage_of
from chatbot.facts.rules.region import narrows_home, only_a_place
from chatbot.facts.rules.subjects import Who
from chatbot.facts.statements import Statement

__all__ = ["OtherPerson", "Reading", "person_asked_for", "read_message", "states_facts"]

YOUNGEST_USER = 10
SHORT_REPLY = 80  # characters; a longer message stands by itself


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...] = ()
    forget: ForgetRequest | None = None


def read_message(text: str, context: Context) -> Reading:
    passage = passage_of(text, context.person)
    if is_pretending(passage):
        return Reading(tuple(notes_in(passage, [], context.previous, asked_only=True)))
    if not is_pasted(text) and (request := forget_request(passage)):
        return Reading(_beside(request, passage), request)
    claims = _own_claims(passage, context, needs_speaker=is_pasted(text))
    statements = [
        *(yes_or_no(passage.text, context.expecting) or _last_word(claims)),
        *lapsed_notes(passage, context.notes),
        *notes_in(passage, claims, context.previous, asked_only=is_pasted(text)),
    ]
    return Reading(tuple(statements))


def states_facts(text: str, expecting: str = "") -> bool:
    return bool(read_message(text, Context(expecting=expecting)).statements)


def person_asked_for(text: str) -> OtherPerson | None:
    """The one on whose behalf support is sought, with what this message says of them."""
    return other_person(passage_of(text, Person()))


def _beside(request: ForgetRequest, passage: Passage) -> tuple[Statement, ...]:
    """What the rest of the message says, unless that is the very thing to forget."""
    if not request.slots:
        return ()
    rest = passage_of(passage.cased[: request.start] + "\n" + passage.cased[request.end :], passage.person)
    claims = _own_claims(rest, Context(passage.person), needs_speaker=False)
    return tuple(each for each in _last_word(claims) if not request.covers(each))


def _own_claims(passage: Passage, context: Context, *, needs_speaker: bool) -> list[Claim]:
    passage = _as_a_reply(passage, context)
    judgement = judge(passage)
    own = [finding for finding in judgement.findings if finding.is_own]
    if needs_speaker:
        own = [finding for finding in own if names_its_subject(finding, passage)]
    # An answer asks for a key only when it is the user's own.
    if not context.expecting and any(not each.subject for each in own) and _was_about_someone_else(context.previous):
        own = [finding for finding in own if finding.subject]
    return [claim for claim in meant(passage, own) if not _is_too_young(claim)]


def _as_a_reply(passage: Passage, context: Context) -> Passage:
    """A short message may answer a question, or correct the message before it."""
    if len(passage.text) > SHORT_REPLY:
        return passage
    place = only_a_place(passage.text)
    if context.previous and (korean.GRAMMAR["amending"].search(passage.text) or narrows_home(place, context.person)):
        previous = passage_of(context.previous, Person())
        if stated := _keys_stated(previous, context.person):
            return replace(passage, topics=stated, previous=previous.text)
    # Someone who is asked one thing may still be answering an earlier "where do you live?".
    late = place and context.expecting and not context.person.region
    return replace(passage, topics=frozenset([context.expecting, *([ProfileKey.REGION] if late else [])]))


def _keys_stated(previous: Passage, person: Person) -> frozenset[str]:
    """A bare "부산" stated the region if it is now the region: it must have answered a question."""
    known = person.known()
    answered = {claim.key for claim in claims_in(previous) if known.get(claim.key) == claim.statement.value}
    return frozenset(answered | {claim.key for claim in _own_claims(previous, Context(), needs_speaker=False)})


def _was_about_someone_else(message: str) -> bool:
    judgement = judge(passage_of(message, Person()))
    last = judgement.subjects[-1] if judgement.subjects else None
    if not last or last.who is Who.SELF:
        return False
    return bool(beneficiary(judgement)) or any(finding.subject == last for finding in judgement.findings)


def _is_too_young(claim: Claim) -> bool:
    value = claim.statement.value
    return claim.key == ProfileKey.AGE and isinstance(value, int) and value < YOUNGEST_USER


def _last_word(claims: list[Claim]) -> list[Statement]:
    """One statement for each slot: the last, except that a denial of one value leaves another standing."""
    by_slot: dict[str, Statement] = {}
    for statement in (claim.statement for claim in claims):
        earlier = by_slot.get(statement.slot)
        if earlier and earlier.holds and not statement.holds and earlier.value != statement.value:
            continue
        by_slot[statement.slot] = replace(
            statement, is_change=statement.is_change or bool(earlier and earlier.is_change)
        )
    return list(by_slot.values())
