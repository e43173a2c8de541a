"""What is known of a user, as a prompt or a page needs it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.person import Person, ProfileKey
from chatbot.facts.display import describe, label_of
from chatbot.facts.ledger import claim_to_a_place, current_facts
from chatbot.facts.profile import Standing, value_of
from chatbot.models import Room
from chatbot.models.facts import NOTE, Fact


@dataclass(frozen=True)
class Item:
    """A current fact or note."""

    id: int  # 0 for what a previewed question says
    key: str
    value: Any
    said_at: datetime
    origin: str
    room_id: UUID | None
    message_id: int | None

    @classmethod
    def of(cls, fact: Fact) -> "Item":
        return cls(fact.pk or 0, fact.key, value_of(fact), fact.said_at, fact.origin, fact.room_id, fact.source_id)

    @property
    def label(self) -> str:
        return label_of(self.key)

    @property
    def description(self) -> str:
        return describe(self.key, self.value)

    @property
    def text(self) -> str:
        return self.description if self.key == NOTE else f"{self.label}: {self.description}"


@dataclass(frozen=True)
class Known:
    person: Person = Person()  # noqa: RUF009 (frozen)
    facts: tuple[Item, ...] = ()  # in the order of the profile's keys
    notes: tuple[Item, ...] = ()  # the most deserving first

    @classmethod
    def of(cls, standing: Standing) -> "Known":
        held = standing.by_slot.values()
        facts = sorted((fact for fact in held if fact.key != NOTE), key=lambda fact: ProfileKey.values.index(fact.key))
        notes = sorted((fact for fact in held if fact.key == NOTE), key=claim_to_a_place, reverse=True)
        return cls(standing.person, tuple(map(Item.of, facts)), tuple(map(Item.of, notes)))


def known_in(room: Room) -> Known:
    return Known.of(Standing(current_facts(room.owner, room)))


def known_of(user: User) -> Known:
    """What all of the user's rooms share."""
    return Known.of(Standing(current_facts(user)))
