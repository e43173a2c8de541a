from datetime import date

from django.conf import settings
from django.utils import timezone


def today() -> date:
    """The day against which deadlines, ages and income tables are read."""
    return settings.POLICIES_AS_OF or timezone.localdate()
