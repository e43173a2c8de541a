"""What a message changed in memory, for the notice under it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from accounts.person import ProfileKey
from chatbot.facts.display import describe, label_of
from chatbot.facts.profile import value_of
from chatbot.models.facts import NOTE, Action, Fact

EVERYTHING = "everything"  # the key of the change that a cleared memory leaves


@dataclass(frozen=True)
class Change:
    """`text` is empty for what was forgotten, which is gone and can't be undone."""

    id: int
    kind: Literal["fact", "note"]
    action: Literal["remembered", "forgotten"]
    key: str
    label: str
    text: str


def changes_in(facts: Iterable[Fact]) -> list[Change]:
    return [_change(fact) for fact in facts if fact.action != Action.REPEATED]


def _change(fact: Fact) -> Change:
    kind: Literal["fact", "note"] = "note" if fact.key == NOTE else "fact"
    label = _("Everything") if fact.key == EVERYTHING else label_of(fact.key)
    if fact.action == Action.FORGOTTEN:
        return Change(fact.pk, kind, "forgotten", fact.key, label, "")
    return Change(fact.pk, kind, "remembered", fact.key, label, _text(fact))


def _text(fact: Fact) -> str:
    if fact.value is not None:
        return describe(fact.key, value_of(fact))
    if fact.key == ProfileKey.GROUPS:
        return _("No longer applies: %(what)s") % {"what": describe(fact.key, fact.slot.partition(":")[2])}
    return _("No longer applies")
