"""Finds the messages through which something forgotten could come back."""

import operator
from collections.abc import Collection, Iterable
from functools import reduce

from django.db.models import Q

from accounts.models import User
from accounts.person import ProfileKey
from chatbot.facts.profile import value_of
from chatbot.models import Message, Role, Room
from chatbot.models.facts import NOTE, Fact
from chatbot.models.rooms import MessageQuerySet


def messages_seen_from(user: User, room: Room | None) -> MessageQuerySet:
    messages = Message.objects.filter(room__owner=user, forgotten=False)
    return messages.filter(room=room) if room and room.private else messages.filter(room__private=False)


def echoes_of(facts: Iterable[Fact]) -> set[str]:
    """Spellings that give a value away wherever they stand."""
    return {echo for fact in facts if fact.value is not None for echo in _spellings(fact) if len(echo) > 1}


def holding(echoes: Collection[str], field: str = "content") -> Q:
    return reduce(operator.or_, (Q(**{f"{field}__icontains": echo}) for echo in echoes), Q(pk=None))


def answers_using(messages: MessageQuerySet, fact_ids: Collection[int], message_ids: Collection[int]) -> set[int]:
    wanted = {"facts": set(fact_ids), "notes": set(fact_ids), "recalled": set(message_ids), "recent": set(message_ids)}
    answers = messages.filter(role=Role.ASSISTANT).values_list("id", "question_id", "used")
    return {
        answer
        for answer, question, used in answers.iterator()
        if question in message_ids or any(ids.intersection(used.get(kind, ())) for kind, ids in wanted.items())
    }


def _spellings(fact: Fact) -> list[str]:
    value = value_of(fact)
    match fact.key:
        case ProfileKey.AGE:
            return [f"{value}{unit}" for unit in ("살", "세", " years old")]
        case ProfileKey.REGION:
            return [value.split()[-1]]
        case ProfileKey.MONTHLY_INCOME | ProfileKey.BUDGET if value >= 10_000:
            return [f"{value // 10_000}만", f"{value:,}"]
    return [value] if fact.key in (NOTE, ProfileKey.NAME) else []
