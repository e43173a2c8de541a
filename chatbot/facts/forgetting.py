"""Removes statements, and puts every message that holds them outside memory. Call these while `amending`."""

from collections.abc import Collection

from accounts.models import User
from chatbot.facts.changes import EVERYTHING
from chatbot.facts.ledger import facts_of
from chatbot.facts.profile import value_of
from chatbot.facts.requests import ForgetRequest
from chatbot.facts.traces import answers_using, echoes_of, holding, messages_about, messages_seen_from
from chatbot.memory.upkeep import exclude_from_memory
from chatbot.models import Message, Room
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
    erase_with_echoes(user, room, list(facts_of(user, room).filter(slot__in=slots)))


def erase_with_echoes(user: User, room: Room | None, facts: Collection[Fact], also: Collection[int] = ()) -> None:
    """The value may have been repeated in words that no rule read, or inside a note."""
    echoes = echoes_of(facts)
    repeats = messages_seen_from(user, room).filter(holding(echoes)).values_list("id", flat=True)
    notes = (note for note in facts_of(user, room).filter(key=NOTE) if any(e in (note.value or "") for e in echoes))
    erase(user, room, {*facts, *notes}, also={*also, *repeats})


def erase(user: User, room: Room | None, facts: Collection[Fact], also: Collection[int] = ()) -> None:
    fact_ids = [fact.pk for fact in facts]
    sources = {fact.source_id for fact in facts if fact.source_id} | set(also)
    answers = answers_using(messages_seen_from(user, room), fact_ids, sources)
    Fact.objects.filter(pk__in=fact_ids).delete()
    exclude_from_memory(user, sources | answers)


def erase_everything(user: User, room: Room | None = None) -> None:
    """Any message may hold a fact in words that no rule knows, so all of them go outside memory."""
    facts, messages = user.facts.all(), Message.objects.filter(room__owner=user, forgotten=False)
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
