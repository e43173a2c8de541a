"""Those who share a home and a purse. `None` means unknown, never no. Sums are in won, and incomes are monthly."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from accounts.person import Education, Employment, Gender, Group, Housing, Marital, Text, Won

Quote = Annotated[str, Field(max_length=400)]


class Relation(TextChoices):
    """To the applicant, who is the user or the relative whom they ask about."""

    APPLICANT = "applicant", _("Applicant")
    SPOUSE = "spouse", _("Spouse")
    CHILD = "child", _("Child")
    PARENT = "parent", _("Parent")
    GRANDCHILD = "grandchild", _("Grandchild")
    GRANDPARENT = "grandparent", _("Grandparent")
    SIBLING = "sibling", _("Brother or sister")
    OTHER = "other", _("Someone else")


ELDERS = (Relation.PARENT, Relation.GRANDPARENT)


class School(TextChoices):
    HOME = "home", _("Looked after at home")
    DAYCARE = "daycare", _("At daycare or kindergarten")
    ELEMENTARY = "elementary", _("At elementary school")
    MIDDLE = "middle", _("At middle school")
    HIGH = "high", _("At high school")


class Disability(TextChoices):
    NONE = "none", _("No registered disability")
    MILD = "mild", _("Mild disability")
    SEVERE = "severe", _("Severe disability")


class JobLoss(TextChoices):
    INVOLUNTARY = "involuntary", _("Dismissed, or the contract ended")
    RESIGNED = "resigned", _("Resigned")
    JUST_CAUSE = "just_cause", _("Resigned over illness, unpaid wages or the like")
    CLOSED_BUSINESS = "closed_business", _("Closed a business")
    NONE = "none", _("Has not left a job in the past year")


@dataclass(frozen=True)
class Member:
    relation: Relation = Relation.APPLICANT
    age: Annotated[int, Field(ge=0, le=130)] | None = None
    born: date | None = None  # only when told to the month, as a baby's is
    gender: Gender | None = None
    marital: Marital | None = None
    employment: Employment | None = None
    education: Education | None = None
    school: School | None = None  # for a minor
    groups: Annotated[tuple[Group, ...], Field(max_length=30)] = ()
    babies_expected: Annotated[int, Field(ge=1, le=6)] | None = None
    disability: Disability | None = None
    wage: Won | None = None  # before tax
    business_income: Won | None = None
    pension: Won | None = None  # 국민연금 and other public pensions, but not 기초연금
    occupational_pension: bool | None = None  # a civil servant's, teacher's or soldier's
    other_income: Won | None = None
    last_year_earnings: Won | None = None  # for the whole year, from work or business
    pays_pension: bool | None = None  # a 국민연금 premium comes off their pay
    insured: bool | None = None  # in employment insurance, now or at the last job
    months_worked: Annotated[int, Field(ge=0, le=960)] | None = None  # at the present job or business, or the last
    daily_hours: Annotated[int, Field(ge=1, le=24)] | None = None
    last_wage: Won | None = None
    job_loss: JobLoss | None = None
    left_work: date | None = None  # when the last job or business ended; the month is enough
    declines_work: bool | None = None  # refuses the work (자활) that 생계급여 asks of those who can
    receives: Annotated[tuple[Text, ...], Field(max_length=40)] = ()  # by official name, such as 기초연금
    # Conditions, in a policy's own words, to which they said yes or no.
    meets: tuple[Quote, ...] = ()
    fails: tuple[Quote, ...] = ()


@dataclass(frozen=True)
class Household:
    # The applicant first, then the others who are known.
    members: Annotated[tuple[Member, ...], Field(min_length=1, max_length=40)] = (Member(),)
    household_size: Annotated[int, Field(ge=1, le=40)] | None = None  # may be more than the members who are known
    children: Annotated[int, Field(ge=0, le=30)] | None = None
    region: Text | None = None
    monthly_income: Won | None = None  # only when told as all that comes in, 기초연금 and family support included
    family_support: Won | None = None  # sent by relatives who live elsewhere
    parents_income: Won | None = None  # of a young applicant's parents who live elsewhere; 0 if there are none
    wealthy_relatives: bool | None = None  # a parent or child elsewhere is past the limits of 생계급여
    housing: Housing | None = None
    deposit: Won | None = None
    rent: Won | None = None
    home_value: Won | None = None
    other_property: Won | None = None
    savings: Won | None = None
    assets: Won | None = None  # when told as one sum, of no particular kind
    debts: Won | None = None
    has_car: bool | None = None
    car_value: Won | None = None
    car_year: Annotated[int, Field(ge=1950, le=2100)] | None = None
    car_for_work: bool | None = None  # the living is made with it, as with a lorry
    emergency: bool | None = None  # a sudden loss of livelihood: an earner's death or grave illness, a fire, violence
    filed_in_may: bool | None = None  # this year's claim for 근로장려금 and 자녀장려금

    @property
    def applicant(self) -> Member:
        return self.members[0]
