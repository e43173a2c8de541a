"""What is known about someone. `None` means unknown, never no."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import Field, TypeAdapter


class Gender(TextChoices):
    FEMALE = "female", _("Female")
    MALE = "male", _("Male")


class Employment(TextChoices):
    EMPLOYED = "employed", _("Employed")
    SELF_EMPLOYED = "self_employed", _("Self-employed")
    FREELANCER = "freelancer", _("Freelancer")
    UNEMPLOYED = "unemployed", _("Not in work")
    FOUNDER = "founder", _("Starting a business")
    FARMER = "farmer", _("Farming or fishing")


class Education(TextChoices):
    HIGH_SCHOOL_STUDENT = "high_school_student", _("At high school")
    HIGH_SCHOOL_GRADUATE = "high_school_graduate", _("High school graduate")
    COLLEGE_STUDENT = "college_student", _("At college")
    COLLEGE_GRADUATE = "college_graduate", _("College graduate")
    GRADUATE_SCHOOL = "graduate_school", _("Graduate school")


class Marital(TextChoices):
    SINGLE = "single", _("Not married")
    MARRIED = "married", _("Married")


class Housing(TextChoices):
    MONTHLY_RENT = "monthly_rent", _("Monthly rent")
    JEONSE = "jeonse", _("Jeonse")
    OWNER = "owner", _("Own home")
    FAMILY = "family", _("Family's home")
    DORMITORY = "dormitory", _("Dormitory")


class Group(TextChoices):
    BASIC_LIVELIHOOD = "basic_livelihood", _("Basic livelihood recipient")
    NEAR_POOR = "near_poor", _("Near-poverty household")
    SINGLE_PARENT = "single_parent", _("Single parent")
    DISABLED = "disabled", _("Person with a disability")
    VETERAN = "veteran", _("Veteran or person of merit")
    MULTICULTURAL = "multicultural", _("Multicultural family")
    PREGNANT = "pregnant", _("Pregnant")
    CARE_LEAVER = "care_leaver", _("Care leaver")
    DEFECTOR = "defector", _("North Korean defector")


class ProfileKey(TextChoices):
    NAME = "name", pgettext_lazy("profile", "Name")
    AGE = "age", pgettext_lazy("profile", "Age")
    REGION = "region", pgettext_lazy("profile", "Region")
    GENDER = "gender", pgettext_lazy("profile", "Gender")
    EMPLOYMENT = "employment", pgettext_lazy("profile", "Work")
    EDUCATION = "education", pgettext_lazy("profile", "Education")
    MARITAL = "marital", pgettext_lazy("profile", "Marriage")
    CHILDREN = "children", pgettext_lazy("profile", "Children")
    HOUSEHOLD_SIZE = "household_size", pgettext_lazy("profile", "Household size")
    MONTHLY_INCOME = "monthly_income", pgettext_lazy("profile", "Monthly income")
    BUDGET = "budget", pgettext_lazy("profile", "Budget")
    HOUSING = "housing", pgettext_lazy("profile", "Housing")
    GROUPS = "groups", pgettext_lazy("profile", "Circumstances")
    INTERESTS = "interests", pgettext_lazy("profile", "Interests")


Text = Annotated[str, Field(max_length=60)]
Won = Annotated[int, Field(ge=0, le=10**12)]


@dataclass(frozen=True)
class Person:
    name: Text | None = None
    age: Annotated[int, Field(ge=0, le=130)] | None = None
    region: Text | None = None
    gender: Gender | None = None
    employment: Employment | None = None
    education: Education | None = None
    marital: Marital | None = None
    children: Annotated[int, Field(ge=0, le=30)] | None = None
    household_size: Annotated[int, Field(ge=1, le=40)] | None = None
    monthly_income: Won | None = None
    budget: Won | None = None
    housing: Housing | None = None
    groups: Annotated[tuple[Group, ...], Field(max_length=30)] = ()
    interests: Annotated[tuple[Text, ...], Field(max_length=30)] = ()

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "Person":
        return _JSON.validate_python(values)

    def known(self) -> dict[str, Any]:
        """The known keys, as JSON values."""
        return dict(_JSON.dump_python(self, mode="json", exclude_defaults=True))


_JSON = TypeAdapter(Person)
