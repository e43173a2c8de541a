"""What users do to their memory by hand. Another user's fact answers 404, like a missing one."""

from typing import Any

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.person import ProfileKey
from chatbot.facts.forgetting import erase, erase_everything, erase_slots, with_repeats
from chatbot.facts.known import Item
from chatbot.facts.ledger import amending, current_facts
from chatbot.facts.profile import fact_for, value_of
from chatbot.facts.statements import Statement
from chatbot.facts.values import clean_value
from chatbot.models import Room
from chatbot.models.facts import NOTE, Action, Fact, Origin


def set_fact(user: User, key: str, value: Any) -> None:
    """Sets a key as the profile form does: an empty value forgets it. The key "note" adds a note."""
    wanted = _statements(key, value)
    with amending(user):
        known = {fact.slot: value_of(fact) for fact in current_facts(user) if fact.key == key}
        if key != NOTE and (dropped := known.keys() - {statement.slot for statement in wanted}):
            erase_slots(user, None, dropped)
        for statement in wanted:
            if known.get(statement.slot) != statement.value:
                _enter(user, statement)


def correct(user: User, id: int, value: Any) -> Item:
    """The old value was wrong, not merely old, so what said it goes outside memory."""
    with amending(user):
        wrong = _access_fact(user, id, current=True)
        statements = _statements(wrong.key, value)
        if len(statements) != 1:
            raise ValidationError(_("Enter one value, or delete this item."))
        if statements[0].value == value_of(wrong):
            return Item.of(wrong)
        erase(user, with_repeats(wrong))
        return Item.of(_enter(user, statements[0], wrong.room if wrong.room and wrong.room.private else None))


def forget(user: User, id: int) -> None:
    with amending(user):
        fact = _access_fact(user, id)
        erase_slots(user, fact.room, [fact.slot])


def undo(user: User, id: int) -> None:
    """Takes back one statement, so that the value before it holds again."""
    with amending(user):
        fact = _access_fact(user, id)
        erase(user, with_repeats(fact))


def forget_everything(user: User, room: Room | None = None) -> None:
    """From a room that keeps to itself, this reaches no other."""
    with amending(user):
        erase_everything(user, room)


def _access_fact(user: User, id: int, **conditions: bool) -> Fact:
    return get_object_or_404(user.facts.exclude(action=Action.FORGOTTEN).select_related("room"), pk=id, **conditions)


def _statements(key: str, value: Any) -> list[Statement]:
    if key in ProfileKey.values and value in (None, "", [], ()):
        return []
    cleaned = clean_value(key, value)
    return [Statement(key, each, origin=Origin.FORM) for each in (cleaned if key == ProfileKey.GROUPS else [cleaned])]


def _enter(user: User, statement: Statement, room: Room | None = None) -> Fact:
    fact = fact_for(statement, timezone.now(), owner=user, room=room)
    fact.save()
    return fact
