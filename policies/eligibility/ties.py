"""Whether someone may be tied to a place where they don't live."""

from typing import Literal

from accounts.household import Relation
from accounts.person import Employment, Marital
from policies.eligibility.applicant import FIRST_TO_WORK, Applicant

Tie = Literal["work", "family"]  # a job or a college there; a parent, a partner or a child who lives there
LAST_YOUNG = 39


def may_have(tie: Tie, person: Applicant) -> bool:
    """Anyone may, until the household is known whole."""
    if not person.everyone:
        return True
    young = [one for one in person.everyone if FIRST_TO_WORK <= (one.age or 0) <= LAST_YOUNG]
    if tie == "work":
        adults = (one for one in person.everyone if (one.age or 0) > LAST_YOUNG)
        return bool(young) or any(one.employment != Employment.UNEMPLOYED or one.education for one in adults)
    couple = (person.member, *person.relatives(Relation.SPOUSE))
    has_left_home = any(one in couple for one in young) and len(person.relatives(Relation.PARENT)) < 2
    is_apart = not couple[1:] and (bool(person.child_ages) or person.marital == Marital.MARRIED)
    return has_left_home or is_apart or person.has_children_away
