"""Someone to be judged: their profile, the household around them, and what the national formulas make of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from accounts.household import Household, Member, Relation
from accounts.keys import INCOMES
from accounts.masking import mask
from accounts.person import Education, Employment, Gender, Group, Marital, Person
from policies.korean.text import squash

FIRST_TO_WORK, ADULT, PAST_CHILDBEARING = 15, 19, 60
STUDYING = (Education.HIGH_SCHOOL_STUDENT, Education.COLLEGE_STUDENT)
# The other groups are a whole household's.
PERSONAL = (
    Group.DISABLED,
    Group.PREGNANT,
    Group.CARE_LEAVER,
    Group.SINGLE_PARENT,
)


@dataclass(frozen=True)
class Estimated:
    programme: str
    verdict: str


@dataclass(frozen=True)
class Applicant(Person):
    household: Household | None = None  # None for a bare profile, whose income is the household's by definition
    prospects: tuple[Group, ...] = ()  # that they would be recognised as, by our estimate, if they applied
    would_be_poorest: bool = False  # so poor, by our estimate, as to get 생계급여 or 의료급여
    may_be_poorest: bool = True  # unless our estimate surely refuses both
    is_past_the_line: bool = False  # surely neither 수급자 nor 차상위, by our estimate
    estimated: tuple[Estimated, ...] = ()
    asks_about: frozenset[str] = frozenset()  # keys of data/restrictions.yaml that rule nothing out for this question
    asked_by: "Applicant | None" = field(default=None, compare=False)  # who told of the household, if not themselves

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Hundreds of rules look the same household up in a cache."""
        return hash((self.age, self.region, self.household, self.asks_about))

    @classmethod
    def of(cls, person: Person) -> "Applicant":
        return person if isinstance(person, cls) else cls(**vars(person))

    @property
    def head(self) -> "Applicant":
        """Relations are known only to them, so whatever is asked of the whole household is judged from their side."""
        return self.asked_by or self

    @property
    def member(self) -> Member:
        return self.household.applicant if self.household else Member()

    @property
    def members(self) -> tuple[Member, ...]:
        return self.household.members if self.household else ()

    def relatives(self, *relations: Relation) -> list[Member]:
        return [one for one in self.members if one.relation in relations]

    @cached_property
    def everyone(self) -> tuple[Member, ...]:
        """All who live there, if each is known with their age. Otherwise nobody."""
        is_whole = self.household_size == len(self.members) and all(one.age is not None for one in self.members)
        return self.members if is_whole else ()

    @cached_property
    def has_told_circumstances(self) -> bool:
        """The check-up asks of these on one screen with the groups, so that a group which is absent was denied."""
        if not (self.household and self.everyone) or self.household.emergency is None:
            return False
        return all(one.disability or Group.DISABLED in one.groups for one in self.everyone)

    @cached_property
    def others_who_may_apply(self) -> list[tuple[Member, "Applicant"]]:
        """Each as the applicant, in a household that is known whole."""
        return [(one, self._as(one)) for one in self.everyone[1:] if (one.age or 0) >= FIRST_TO_WORK]

    def _as(self, member: Member) -> "Applicant":
        assert self.household
        is_spouse = member.relation == Relation.SPOUSE
        swapped = {Relation.APPLICANT: Relation.SPOUSE, Relation.CHILD: Relation.CHILD} if is_spouse else {}
        others = (
            replace(one, relation=swapped.get(one.relation, Relation.OTHER))
            for one in self.everyone
            if one is not member
        )
        answered = replace(member, relation=Relation.APPLICANT, meets=self.member.meets, fails=self.member.fails)
        opposite = next((gender for gender in Gender if gender != self.gender), None) if self.gender else None
        return replace(
            self,
            age=member.age,
            gender=member.gender or (opposite if is_spouse else None),
            employment=member.employment,
            education=member.education,
            marital=member.marital,
            children=self.children if is_spouse else 0,
            groups=(*member.groups, *(group for group in self.groups if group not in PERSONAL)),
            household=replace(self.household, members=(answered, *others)),
            asked_by=self,
        )

    @property
    def is_expecting(self) -> bool:
        return any(Group.PREGNANT in one.groups for one in self.members)

    @property
    def has_children_away(self) -> bool:
        """Who may be minors."""
        return (self.children or 0) > len(self.relatives(Relation.CHILD)) and (self.age or 0) < PAST_CHILDBEARING

    def may_include(self, youngest: int, oldest: int) -> bool:
        """Someone of that age at home, or a child who lives elsewhere or is yet to be born."""
        is_at_home = any(one.age is None or youngest <= one.age <= oldest for one in self.members)
        return is_at_home or (youngest <= 0 and self.is_expecting) or (youngest < ADULT and self.has_children_away)

    @cached_property
    def child_ages(self) -> list[int]:
        return [child.age for child in self.relatives(Relation.CHILD) if child.age is not None]

    @property
    def knows_every_child(self) -> bool:
        return bool(self.child_ages) and len(self.child_ages) >= (self.children or 0)

    @cached_property
    def answers(self) -> dict[str, bool]:
        """What they said of conditions that we can't read, by `answer_key`."""
        told = {True: self.member.meets, False: self.member.fails}
        return {answer_key(question): answer for answer, questions in told.items() for question in questions}

    @cached_property
    def income_is_whole(self) -> bool:
        """Otherwise it is a lower bound, which can rule out but never confirm."""
        if not self.household or self.household.monthly_income is not None:
            return True
        members, unnamed_children = self.household.members, (self.children or 0) - len(self.relatives(Relation.CHILD))
        everyone_named = len(members) + max(unnamed_children, 0) >= (self.household_size or 0)
        return everyone_named and all(income_of(one) is not None for one in members)

    def own_income(self, *, with_spouse: bool) -> int | None:
        """The applicant's or the couple's, if it was told apart from the household's."""
        spouses = self.relatives(Relation.SPOUSE) if with_spouse else []
        if with_spouse and not spouses and self.marital == Marital.MARRIED:
            return None
        earners = [self.member, *spouses]
        incomes = [income for one in earners if (income := income_of(one)) is not None]
        is_told = any(getattr(one, key) is not None for one in earners for key in INCOMES)
        return sum(incomes) if is_told and len(incomes) == len(earners) else None


def answer_key(question: str) -> str:
    """The same for a question as a record words it, and as it is stored."""
    return squash(mask(question))


def income_of(member: Member) -> int | None:
    """Children, students and people out of work are taken to have none unless we are told of some."""
    if told := [won for key in INCOMES if (won := getattr(member, key)) is not None]:
        return sum(told)
    is_minor = member.relation in (Relation.CHILD, Relation.GRANDCHILD) if member.age is None else member.age < ADULT
    is_idle = member.employment == Employment.UNEMPLOYED or (not member.employment and member.education in STUDYING)
    return 0 if is_minor or is_idle else None
