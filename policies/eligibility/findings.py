"""What a rule finds when it judges a person."""

from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy

from accounts.person import Group, ProfileKey


class Outcome(TextChoices):
    MET = "met", pgettext_lazy("outcome", "Met")
    NOT_MET = "not_met", pgettext_lazy("outcome", "Not met")
    UNKNOWN = "unknown", pgettext_lazy("outcome", "To be checked")


class Finding(NamedTuple):
    outcome: Outcome
    missing: ProfileKey | None = None  # the fact that could settle it
    once: Group | None = None  # met, once they are recognised as this
    is_shown: bool = True


MET, NOT_MET, UNKNOWN = Finding(Outcome.MET), Finding(Outcome.NOT_MET), Finding(Outcome.UNKNOWN)
PASSED = Finding(Outcome.MET, is_shown=False)  # by a rule that can turn people away, but confirms nobody


def lacking(key: ProfileKey) -> Finding:
    return Finding(Outcome.UNKNOWN, key)
