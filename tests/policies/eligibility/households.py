"""Households that have done the check-up."""

from dataclasses import replace

from accounts.household import Disability, Household, Member, Relation
from accounts.person import Employment, Marital, Person
from policies.eligibility.applicant import Applicant
from policies.eligibility.verdicts import assess_household
from tests.policies.eligibility.judging import TODAY, policy


def member(age, relation=Relation.APPLICANT, employment=Employment.UNEMPLOYED, disability=Disability.NONE, **facts):
    return Member(relation, age, employment=employment, disability=disability, **facts)


def checked_up(me, *others, **home):
    size = len(others) + 1
    person = Person(age=me.age, employment=me.employment, marital=me.marital, groups=me.groups, household_size=size)
    return Applicant(**vars(person), household=Household((me, *others), size, emergency=False, **home))


def earning(won, employment=Employment.EMPLOYED, **facts):
    return replace(checked_up(member(35, employment=employment, wage=won, **facts)), monthly_income=won)


def verdict(applicant, audience="", name="시험 사업", **fields):
    return assess_household(policy(audience, name, **fields), applicant, TODAY).verdict


WIDOW = checked_up(member(72))
CLERK = checked_up(member(30, employment=Employment.EMPLOYED))
COUPLE = checked_up(member(32, marital=Marital.MARRIED), member(33, Relation.SPOUSE, Employment.EMPLOYED))
PARENTS = checked_up(*COUPLE.members, member(3, Relation.CHILD))
