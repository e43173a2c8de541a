"""Removes statements, and puts every message that holds them outside memory. Call these while `amending`."""

from collections.abc import Collection

from accounts.models import User
from chatbot.facts.changes import EVERYTHING
from chatbot.facts.echoes import mentioned, spelled_out
from chatbot.facts.ledger import facts_of
from chatbot.facts.profile import value_of
from chatbot.facts.requests import ForgetRequest
from chatbot.facts.traces import (
    answers_using,
    messages_about,
    messages_in_memory,
    messages_matching,
    messages_seen_from,
)
from chatbot.memory.upkeep import exclude_from_memory
from chatbot.models import Message, Role, Room
from chatbot.models.facts import NOTE, Action, Fact


def grant(request: ForgetRequest, question: Message, previous: Message | None) -> None:
    """The request itself goes outside memory too, since it may name the value."""
    room, user = question.room, question.room.owner
    if request.everything:
        erase_everything(user, room)
        keys = [EVERYTHING]
    else:
        facts, messages = _just_said(previous) if request.just_said else _named(request, room)
        messages.discard(question.pk)
        keys = list(dict.fromkeys(fact.key for fact in facts)) or ([NOTE] if messages else [])
        erase_with_echoes(user, room, facts, also={question.pk, *messages})
    marks = (Fact(owner=user, key=key, room=room, source=question, action=Action.FORGOTTEN) for key in keys)
    Fact.objects.bulk_create(marks)


def erase_slots(user: User, room: Room | None, slots: Collection[str]) -> None:
    """Their history goes too."""
    facts = list(facts_of(user, room).filter(slot__in=slots))
    erase_with_echoes(user, room, facts)
    if messages_seen_from(user, room).filter(role=Role.USER).exists():
        _mark_forgotten(user, room if room and room.private else None, {fact.key for fact in facts})


def erase_with_echoes(user: User, room: Room | None, facts: Collection[Fact], also: Collection[int] = ()) -> None:
    """The value may have been repeated in words that no rule read, or inside a note."""
    repeats, in_full = messages_matching(messages_seen_from(user, room), mentioned(facts)), spelled_out(facts)
    notes = (note for note in facts_of(user, room).filter(key=NOTE) if in_full.search(note.value or ""))
    erase(user, {*facts, *notes}, also={*also, *repeats})


def erase(user: User, facts: Collection[Fact], also: Collection[int] = ()) -> None:
    """Answers are sought in every room: one that keeps to itself now may have been shared when they were given."""
    fact_ids = [fact.pk for fact in facts]
    sources = {fact.source_id for fact in facts if fact.source_id} | set(also)
    answers = answers_using(messages_in_memory(user), fact_ids, sources)
    Fact.objects.filter(pk__in=fact_ids).delete()
    exclude_from_memory(user, sources | answers)


def erase_everything(user: User, room: Room | None) -> None:
    """Any message may hold a fact in words that no rule knows, so all of them go outside memory."""
    facts, messages = user.facts.all(), messages_in_memory(user)
    if room and room.private:
        facts, messages = facts.filter(room=room), messages.filter(room=room)
    facts.delete()
    exclude_from_memory(user, set(messages.values_list("id", flat=True)))


def with_repeats(fact: Fact) -> list[Fact]:
    """The unbroken run of its value in its slot."""
    runs: list[list[Fact]] = []
    for other in Fact.objects.filter(owner=fact.owner_id, slot=fact.slot).seen_from(fact.room):
        if not runs or value_of(runs[-1][0]) != value_of(other):
            runs.append([])
        runs[-1].append(other)
    return next(run for run in runs if fact in run)


def _mark_forgotten(user: User, room: Room | None, keys: Collection[str]) -> None:
    """So that the model won't find them again in an older message. Keys, since a slot can give its value away."""
    user.facts.filter(key__in=keys, room=room, source=None, action=Action.FORGOTTEN).delete()
    Fact.objects.bulk_create(Fact(owner=user, key=key, room=room, action=Action.FORGOTTEN) for key in keys)


def _just_said(previous: Message | None) -> tuple[list[Fact], set[int]]:
    if not previous:
        return [], set()
    stated = previous.facts.exclude(action=Action.FORGOTTEN)
    return [repeat for fact in stated for repeat in with_repeats(fact)], {previous.pk}


def _named(request: ForgetRequest, room: Room) -> tuple[list[Fact], set[int]]:
    stored = list(facts_of(room.owner, room).exclude(action=Action.FORGOTTEN))
    facts = [fact for fact in stored if request.covers(fact)]
    slots = {fact.slot for fact in stored if request.names(fact)}
    return facts + [fact for fact in stored if fact.slot in slots], messages_about(room, request.words)
