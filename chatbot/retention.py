"""Deletes what has been idle too long, by the same erasure as a user's own."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from accounts.models import User
from chatbot.erasure import delete_account, delete_room
from chatbot.models import Room


def enforce_retention() -> None:
    for is_guest, days in ((False, settings.RETENTION_DAYS), (True, settings.GUEST_RETENTION_DAYS)):
        if days:
            _delete_idle_rooms(is_guest, _days_ago(days))
    if days := settings.GUEST_RETENTION_DAYS:
        for guest in User.objects.filter(is_guest=True, date_joined__lt=_days_ago(days), rooms=None):
            delete_account(guest)
    SessionStore.clear_expired()


def _delete_idle_rooms(is_guest: bool, since: datetime) -> None:
    idle = Room.objects.filter(owner__is_guest=is_guest, active_at__lt=since).select_related("owner")
    while room := idle.last():  # asked anew each time, so a room that has just come back to life is spared
        delete_room(room)


def _days_ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)
