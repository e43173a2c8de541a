"""Deadlines as an iCalendar file."""

from collections.abc import Iterable
from datetime import date, timedelta
from uuid import NAMESPACE_URL, uuid5

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event

from policies.matches import Match
from policies.periods import Status
from policies.saved.reminders import DUE_FROM

# An all-day event starts at midnight, which is no time for an alarm.
MORNING = timedelta(hours=9)


def has_deadline(match: Match) -> bool:
    return bool(match.window.closes) and match.window.status != Status.CLOSED and not match.policy.retired


def calendar_of(matches: Iterable[Match]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Majung//Deadlines//EN")
    calendar.add("version", "2.0")
    for match in matches:
        if match.window.closes and has_deadline(match):
            calendar.add_component(_event(match, match.window.closes))
    return bytes(calendar.to_ical())


def _event(match: Match, closes: date) -> Event:
    policy, event = match.policy, Event()
    page = settings.SITE_URL + reverse("policies:detail", args=[policy.id])
    title = _("Expected deadline: %(name)s") if match.window.estimated else _("Deadline: %(name)s")
    # The same id each time, so that importing the file again moves an event instead of doubling it.
    event.add("uid", str(uuid5(NAMESPACE_URL, page)))
    event.add("dtstamp", timezone.now())
    event.add("dtstart", closes)
    event.add("dtend", closes + timedelta(days=1))
    event.add("summary", title % {"name": policy.name})
    event.add("description", "\n".join(filter(None, (policy.period_text, policy.agency, policy.contact, page))))
    event.add("url", page)
    event.add("transp", "TRANSPARENT")
    for days in DUE_FROM.values():
        event.add_component(_alarm(policy.name, days))
    return event


def _alarm(name: str, days_before: int) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", name)
    alarm.add("trigger", MORNING - timedelta(days=days_before))
    return alarm
