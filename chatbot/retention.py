"""Deletes what has been idle too long, by the same erasure as a user's own."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from chatbot.erasure import delete_account, delete_room
from chatbot.models import Room


def enforce_retention() -> None:
    for is_guest, days in ((False, settings.RETENTION_DAYS), (True, settings.GUEST_RETENTION_DAYS)):
        if days:
            _delete_idle_rooms(is_guest, _days_ago(days))
    if days := settings.GUEST_RETENTION_DAYS:
        _delete_idle_guests(_days_ago(days))
    SessionStore.clear_expired()


def _delete_idle_rooms(is_guest: bool, since: datetime) -> None:
    idle = Room.objects.filter(owner__is_guest=is_guest, active_at__lt=since).select_related("owner")
    while room := idle.last():  # asked anew each time, so a room that has just come back to life is spared
        delete_room(room)


def _delete_idle_guests(since: datetime) -> None:
    """One with no room may still be using the catalogue's pages, the profile form or a plan."""
    in_use = Q(saved_policies__saved_at__gte=since) | Q(facts__said_at__gte=since) | Q(plan__active_at__gte=since)
    for guest in User.objects.filter(is_guest=True, date_joined__lt=since, rooms=None).exclude(in_use):
        delete_account(guest)


def _days_ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)
