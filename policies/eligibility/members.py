"""What a scheme asks of one member, who may be anyone at home and not the applicant."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Literal

from accounts.household import Member, Relation
from accounts.person import Gender
from policies.eligibility.applicant import ADULT, Applicant
from policies.eligibility.at_home import is_disabled
from policies.eligibility.findings import NOT_MET, PASSED, UNKNOWN, Finding
from policies.eligibility.kinds import kinds

MONTHS = 12
Span = tuple[int, int]  # both ends are included


@dataclass(frozen=True)
class Ages:
    """Any of these ages, or of these years of birth."""

    months: tuple[Span, ...] = ()
    born: tuple[Span, ...] = ()

    def admit(self, member: Member, on: date) -> bool:
        age = member.age or 0
        if member.born:
            passed = (on.year - member.born.year) * MONTHS + on.month - member.born.month
            months, born = (passed - 1, passed), (member.born.year, member.born.year)
        else:
            months, born = (age * MONTHS, (age + 1) * MONTHS - 1), (on.year - age - 1, on.year - age)
        return _overlaps(months, self.months) or _overlaps(born, self.born)


@dataclass(frozen=True)
class MemberRule:
    """One and the same person must fit all of it."""

    ages: Ages | None = None
    gender: Gender | None = None
    disabled: bool = False
    both_spouses: bool = False  # and so must their husband or wife
    kind: Literal["member"] = "member"

    def judge(self, person: Applicant, on: date) -> Finding:
        if not person.everyone:
            return PASSED
        if self.both_spouses and (spouses := person.relatives(Relation.SPOUSE)):
            return PASSED if all(self._fits(one, on) for one in (person.member, *spouses)) else NOT_MET
        if self.disabled:
            disabled = list(filter(is_disabled, person.everyone))
            if not disabled or self._fits_any(disabled, on):  # a household with none fails another rule
                return PASSED
            return UNKNOWN if "disabled" in person.asks_about else NOT_MET
        if self._fits_any((*person.everyone, *_absent(person.head)), on):
            return PASSED
        return UNKNOWN if self._fits_any(_asked_about(person), on) else NOT_MET

    def _fits_any(self, people: Iterable[Member], on: date) -> bool:
        return any(self._fits(one, on) for one in people)

    def _fits(self, member: Member, on: date) -> bool:
        is_of_gender = not self.gender or member.gender in (None, self.gender)
        return is_of_gender and (not self.ages or self.ages.admit(member, on))


def _absent(person: Applicant) -> tuple[Member, ...]:
    if person.has_children_away:
        return _of_ages(0, ADULT - 1)
    return _of_ages(0, 0) if person.is_expecting else ()


def _asked_about(person: Applicant) -> Iterator[Member]:
    """A baby to come, or a parent who lives elsewhere."""
    if "baby" in person.asks_about:
        yield from _of_ages(0, 0)
    for key in person.asks_about:
        if ages := kinds()[key].ages:
            yield from _of_ages(*ages)


@cache
def _of_ages(low: int, high: int) -> tuple[Member, ...]:
    return tuple(Member(age=age) for age in range(low, high + 1))


def _overlaps(span: Span, others: tuple[Span, ...]) -> bool:
    return any(low <= span[1] and span[0] <= high for low, high in others)
