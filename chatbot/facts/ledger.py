"""The stored statements: which of them are current, and their copy in the profile."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.models import Profile, User
from chatbot.facts.profile import person_from
from chatbot.models import Room
from chatbot.models.facts import NOTE, Action, Fact, FactQuerySet, Origin

# Notes are in every prompt, at the expense of recall. One that drops out can still be recalled from its message.
MOST_NOTES = 30


def facts_of(user: User, room: Room | None = None) -> FactQuerySet:
    """Every statement that this room can see, history included."""
    return Fact.objects.filter(owner=user).seen_from(room)


def current_facts(user: User, room: Room | None = None) -> list[Fact]:
    return list(facts_of(user, room).filter(current=True))


def lock_profile(user: User) -> Profile:
    """Until the transaction ends, so that changes to one user's memory take turns."""
    return Profile.objects.select_for_update().get_or_create(user=user)[0]


@contextmanager
def amending(user: User) -> Iterator[Profile]:
    """Changes to a user's facts take turns, and reach the profile in the same transaction."""
    with transaction.atomic():
        yield lock_profile(user)
        _settle(user)


def refresh_profile(user: User) -> None:
    """For when a room has started or stopped keeping to itself."""
    with amending(user):
        pass


def _settle(user: User) -> None:
    statements = user.facts.exclude(action=Action.FORGOTTEN)
    private_rooms = set(user.rooms.filter(private=True).values_list("id", flat=True))
    scopes: dict[object, dict[str, Fact]] = {None: {}}
    was_current = set()
    for fact in statements:
        scopes.setdefault(fact.room_id if fact.room_id in private_rooms else None, {})[fact.slot] = fact
        if fact.current:
            was_current.add(fact.pk)
    holding = {scope: _holding(list(latest.values())) for scope, latest in scopes.items()}
    current = {fact.pk for facts in holding.values() for fact in facts}
    user.facts.filter(pk__in=was_current - current).update(current=False)
    user.facts.filter(pk__in=current - was_current).update(current=True)
    _write_profile(user, holding[None])


def _holding(latest: list[Fact]) -> list[Fact]:
    facts = [fact for fact in latest if fact.value is not None and not fact.outdated]
    notes = sorted((fact for fact in facts if fact.key == NOTE), key=claim_to_a_place)
    return [fact for fact in facts if fact.key != NOTE] + notes[-MOST_NOTES:]


def claim_to_a_place(note: Fact) -> tuple[object, ...]:
    """What the user asked for outranks what was merely noticed, and the newer the older."""
    return note.origin in (Origin.REQUEST, Origin.FORM), note.said_at, note.pk or 0


def _write_profile(user: User, facts: list[Fact]) -> None:
    born = next((fact.born for fact in facts if fact.born), None)
    values = person_from(fact for fact in facts if not fact.born).known()
    Profile.objects.filter(user=user).update(values=values, born=born)
