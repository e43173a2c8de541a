"""What may be offered to someone who has not asked for it. That takes more than not being ruled out."""

from collections.abc import Collection

from accounts.person import Person
from policies.eligibility.audiences import audiences_of
from policies.eligibility.conditions import Conditions
from policies.models import Policy
from policies.regions import resolve_region


def is_meant_for(policy: Policy, person: Person, also_in: Collection[str] = ()) -> bool:
    """`also_in` names audiences that the person's words imply, though their profile doesn't show them."""
    conditions = Conditions.from_json(policy.conditions)
    audiences = {*audiences_of(person), *also_in}
    if conditions.for_organisations and "business" not in audiences:
        return False
    if conditions.audiences and audiences.isdisjoint(conditions.audiences):
        return False
    home = resolve_region(person.region) if person.region else None
    return not conditions.regions or any(home and region.contains(home) for region in conditions.regions)
