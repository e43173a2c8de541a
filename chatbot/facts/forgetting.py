"""Removes statements, and puts every message that holds them outside memory."""

from collections.abc import Collection

from accounts.models import User
from chatbot.facts.ledger import facts_of
from chatbot.facts.traces import answers_using, echoes_of, holding, messages_seen_from
from chatbot.memory.upkeep import exclude_from_memory
from chatbot.models import Room
from chatbot.models.facts import Fact


def erase_slots(user: User, room: Room | None, slots: Collection[str], also: Collection[int] = ()) -> None:
    """Their history goes too. Call it while `amending`."""
    facts = list(facts_of(user, room).filter(slot__in=slots))
    repeats = messages_seen_from(user, room).filter(holding(echoes_of(facts))).values_list("id", flat=True)
    erase(user, room, facts, also={*also, *repeats})


def erase(user: User, room: Room | None, facts: Collection[Fact], also: Collection[int] = ()) -> None:
    fact_ids = [fact.pk for fact in facts]
    sources = {fact.source_id for fact in facts if fact.source_id} | set(also)
    answers = answers_using(messages_seen_from(user, room), fact_ids, sources)
    Fact.objects.filter(pk__in=fact_ids).delete()
    exclude_from_memory(user, sorted(sources | answers))
