"""Who lives in the home: the members who are known, and those whom the other facts imply."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Disability, Household, JobLoss, Member, Relation, School
from accounts.person import Education, Employment, Group, Marital
from policies.korean.text import squash
from policies.national.figures import Figures
from policies.national.ranges import ENDLESS, NO, YES, Fact, Range, exactly, is_among, told, unknown

MONTHS = 12
CHILDREN = (Relation.CHILD, Relation.GRANDCHILD)
WORKING = (Employment.EMPLOYED, Employment.SELF_EMPLOYED, Employment.FREELANCER, Employment.FARMER)
STUDENTS = (Education.HIGH_SCHOOL_STUDENT, Education.COLLEGE_STUDENT)
NO_OTHER_DISABILITY = gettext_noop("No disability other than those mentioned.")
BASIC_PENSION = ("기초연금", "기초노령연금")


@dataclass(frozen=True, eq=False)
class Resident:
    index: int  # in the household's members; past their end for someone who is only implied
    member: Member
    age: Range
    figures: Figures

    def fact(self, key: str) -> Fact:
        return Fact(key, self.index)

    def receives(self, *names: str) -> bool:
        return receives(self.member, *names)

    @cached_property
    def is_minor(self) -> Range:
        return self.age < self.figures["ages"]["adult"]

    @cached_property
    def is_old(self) -> Range:
        return self.age >= self.figures["ages"]["old"]

    @property
    def age_in_months(self) -> Range:
        if self.member.born:
            return exactly(months_between(self.member.born, self.figures.on))
        return self.age * MONTHS + Range(0, MONTHS - 1)

    @property
    def is_disabled(self) -> Range:
        if self.member.disability:
            return NO if self.member.disability == Disability.NONE else YES
        if Group.DISABLED in self.member.groups or self.receives("장애인연금", "장애수당"):
            return YES
        return NO.assuming(NO_OTHER_DISABILITY, self.fact("disability"))

    @property
    def is_severely_disabled(self) -> Range:
        return self.is_disabled & self.has(Disability.SEVERE)

    def has(self, degree: Disability) -> Range:
        return is_among(self.member.disability, [degree], self.fact("disability"))

    @property
    def is_pregnant(self) -> bool:
        return Group.PREGNANT in self.member.groups or bool(self.member.babies_expected)

    @property
    def has_left_work(self) -> bool:
        member = self.member
        return member.job_loss != JobLoss.NONE and bool(member.job_loss or member.left_work)

    @property
    def is_jobless(self) -> bool:
        employment = self.member.employment
        return employment == Employment.UNEMPLOYED or (employment is None and self.has_left_work)

    @property
    def has_stated_earnings(self) -> bool:
        member = self.member
        return (member.wage, member.business_income, member.last_year_earnings) != (None, None, None)

    @property
    def months_out_of_work(self) -> Range:
        if self.member.left_work:
            return exactly(months_between(self.member.left_work, self.figures.on))
        if self.member.job_loss == JobLoss.NONE:
            return unknown(self.fact("left_work"), MONTHS + 1)
        if self.member.job_loss:
            return Range(0, MONTHS - 1).assuming(
                gettext_noop("The job ended within the past year."), self.fact("left_work")
            )
        return unknown(self.fact("job_loss"))

    @property
    def months_worked(self) -> Range:
        return told(self.member.months_worked, self.fact("months_worked"))

    @property
    def last_wage(self) -> Range:
        fact = self.fact("last_wage")
        if self.member.last_wage is None and self.member.wage:
            return exactly(self.member.wage).assuming(
                gettext_noop("The pay that was mentioned is the last job's."), fact
            )
        return told(self.member.last_wage, fact)

    def attends(self, school: School) -> Range:
        member = self.member
        if known := member.school or (School.HIGH if member.education == Education.HIGH_SCHOOL_STUDENT else None):
            return YES if known == school else NO
        if member.education:
            return NO
        first, last = self.figures["ages"][school.value]
        surely = school != School.DAYCARE and first < self.age.low and self.age.high < last
        possibly = first <= self.age.high and self.age.low <= last
        return Range(int(surely), int(possibly), self.age.needs or frozenset({self.fact("school")}), self.age.assumes)


def receives(member: Member, *names: str) -> bool:
    return any(name in squash(received) for received in member.receives for name in names)


def months_between(earlier: date, later: date) -> int:
    return max((later.year - earlier.year) * MONTHS + later.month - earlier.month, 0)


def residents_of(household: Household, figures: Figures) -> list[Resident]:
    members = household.members + implied_members(household, figures)
    residents: list[Resident] = []
    for index, member in enumerate(members):
        age = _stated_age(member, index, figures)
        if age is None:
            age = _age_beside(residents[0].age, member, index, figures) if index else _applicant_age(members, figures)
        residents.append(Resident(index, member, age, figures))
    return residents


def implied_members(household: Household, figures: Figures) -> tuple[Member, ...]:
    """A spouse and children who were counted but not described, as far as the household's size has room."""
    applicant, relations = household.applicant, [member.relation for member in household.members]
    missing = [Relation.SPOUSE] * (applicant.marital == Marital.MARRIED and Relation.SPOUSE not in relations)
    if household.household_size or (applicant.age or 0) < figures["guesses"]["children_left_home_by"]:
        missing += [Relation.CHILD] * ((household.children or 0) - relations.count(Relation.CHILD))
    room = max(household.household_size - len(relations), 0) if household.household_size else None
    return tuple(Member(relation) for relation in missing[:room])


def _stated_age(member: Member, index: int, figures: Figures) -> Range | None:
    fact, ages = Fact("age", index), figures["ages"]
    if member.born:
        unfinished = figures.on.day < member.born.day
        return exactly(max(months_between(member.born, figures.on) - unfinished, 0) // MONTHS)
    if member.age is not None:
        return exactly(member.age)
    if member.school:
        return unknown(fact, *ages[School.DAYCARE if member.school == School.HOME else member.school])
    if member.education == Education.HIGH_SCHOOL_STUDENT:
        return unknown(fact, *ages[School.HIGH])
    return unknown(fact, ages["old"]) if receives(member, *BASIC_PENSION) else None


def _applicant_age(members: tuple[Member, ...], figures: Figures) -> Range:
    fact, ages, applicant = Fact("age", 0), figures["ages"], members[0]
    has_young = any(
        Group.PREGNANT in member.groups
        or member.babies_expected
        or (member.relation == Relation.CHILD and (member.school or member.born or (member.age or 0) < ages["adult"]))
        or member.relation in ELDERS
        for member in members
    )
    if has_young or applicant.employment == Employment.EMPLOYED or applicant.education in STUDENTS:
        return unknown(fact, ages["adult"], ages["old"] - 1).assuming(gettext_noop("Of working age."), fact)
    return unknown(fact, ages["adult"]).assuming(gettext_noop("An adult."), fact)


def _age_beside(own: Range, member: Member, index: int, figures: Figures) -> Range:
    fact, guesses, ages = Fact("age", index), figures["guesses"], figures["ages"]
    guessed = gettext_noop("Ages that were not given are usual ones for such a family.")
    if member.relation == Relation.SPOUSE:
        gap = guesses["spouse_age_gap"] if own.is_exact else 0
        low, high = max(own.low - gap, ages["adult"]), own.high + gap
    elif member.relation in ELDERS:
        low, high = own.low + guesses["parent_age_gap"], ENDLESS
    elif member.relation == Relation.CHILD and (own.low >= ages["old"] or member.employment or member.education):
        low, high = ages["adult"], ages["old"] - 1
    elif member.relation in CHILDREN:
        low, high = 0, ages["adult"] - 1
    else:
        low, high = 0, ages["old"] - 1
    return unknown(fact, low, high).assuming(guessed, fact)
