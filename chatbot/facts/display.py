"""Facts and notes in the user's language."""

from typing import Any

from django.db.models import TextChoices
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

from accounts.person import Education, Employment, Gender, Group, Housing, Marital, ProfileKey
from chatbot.models.facts import NOTE

CHOICES: dict[str, type[TextChoices]] = {
    ProfileKey.GENDER: Gender,
    ProfileKey.EMPLOYMENT: Employment,
    ProfileKey.EDUCATION: Education,
    ProfileKey.MARITAL: Marital,
    ProfileKey.HOUSING: Housing,
    ProfileKey.GROUPS: Group,
}


def label_of(key: str) -> str:
    return pgettext("memory", "Note") if key == NOTE else str(ProfileKey(key).label)


def describe(key: str, value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(describe(key, item) for item in value)
    if key in CHOICES:
        return str(CHOICES[key](value).label)
    match key:
        case ProfileKey.AGE:
            return ngettext("%(count)d year old", "%(count)d years old", value) % {"count": value}
        case ProfileKey.CHILDREN if value == 0:
            return _("No children")
        case ProfileKey.CHILDREN:
            return ngettext("%(count)d child", "%(count)d children", value) % {"count": value}
        case ProfileKey.HOUSEHOLD_SIZE:
            return ngettext("%(count)d person at home", "%(count)d people at home", value) % {"count": value}
        case ProfileKey.MONTHLY_INCOME | ProfileKey.BUDGET:
            return _won(value)
    return str(value)


def _won(amount: int) -> str:
    if amount and amount % 10_000 == 0 and get_language() == "ko":  # Korean counts in ten thousands
        return f"{amount // 10_000:,}만 원"
    return pgettext("exact amount", "{won} won").format(won=f"{amount:,}")
