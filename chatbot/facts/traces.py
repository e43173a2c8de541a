"""Finds the messages through which something forgotten could come back."""

import operator
import re
from collections.abc import Collection, Iterable
from functools import reduce

from django.db.models import Q

from accounts.models import User
from accounts.person import ProfileKey
from chatbot.facts.profile import value_of
from chatbot.models import Message, Role, Room
from chatbot.models.facts import NOTE, Fact
from chatbot.models.rooms import MessageQuerySet

FACT_KINDS, MESSAGE_KINDS = ("facts", "notes"), ("recalled", "recent")  # keys of Message.used
DETAIL = re.compile(r"(?<=[“\"])[^”\"\n]{4,200}(?=[”\"])|[A-Za-z]*\d[A-Za-z\d-]{3,}")  # a quotation, a number or a code


def messages_seen_from(user: User, room: Room | None) -> MessageQuerySet:
    messages = Message.objects.filter(room__owner=user, forgotten=False)
    return messages.filter(room=room) if room and room.private else messages.filter(room__private=False)


def echoes_of(facts: Iterable[Fact]) -> set[str]:
    """Spellings that give a value away wherever they stand."""
    return {echo for fact in facts if fact.value is not None for echo in _spellings(fact) if len(echo) > 1}


def holding(echoes: Collection[str]) -> Q:
    return reduce(operator.or_, (Q(content__icontains=echo) for echo in echoes), Q(pk=None))


def messages_about(room: Room, words: Collection[str]) -> set[int]:
    """Those that hold every word. One syllable alone would match too much."""
    if sum(map(len, words)) < 2:
        return set()
    conditions = (Q(content__icontains=word) for word in words)
    return set(messages_seen_from(room.owner, room).filter(*conditions).values_list("id", flat=True))


def answers_using(messages: MessageQuerySet, fact_ids: Collection[int], message_ids: Collection[int]) -> set[int]:
    """The answers that had any of these in their prompt, and later ones that pass on a detail from those."""
    fact_ids, tainted, found = set(fact_ids), set(message_ids), dict[int, set[str]]()
    answers = messages.filter(role=Role.ASSISTANT).values_list("id", "question_id", "used", "content")
    for answer, question, used, content in answers.iterator():
        facts, seen = ({id for kind in kinds for id in used.get(kind, ())} for kinds in (FACT_KINDS, MESSAGE_KINDS))
        passed_on = (detail in content for source in seen if source in found for detail in found[source])
        if question in tainted or facts & fact_ids or seen & tainted or any(passed_on):
            found[answer] = set(DETAIL.findall(content))
    return set(found)


def _spellings(fact: Fact) -> list[str]:
    value = value_of(fact)
    match fact.key:
        case ProfileKey.AGE:
            return [f"{value}{unit}" for unit in ("살", "세", " years old")]
        case ProfileKey.REGION:
            return [re.sub("(?<=..)(특별자치[시도]|특별시|광역시|[시군구])$", "", value.split()[-1])]
        case ProfileKey.MONTHLY_INCOME | ProfileKey.BUDGET if value >= 10_000:
            return [f"{value // 10_000}만", f"{value:,}"]
        case ProfileKey.NAME:
            return [value, value[1:]] if re.fullmatch("[가-힣]{3}", value) else [value]  # friends drop the family name
    return [value.rstrip("…")] if fact.key == NOTE else []
