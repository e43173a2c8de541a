"""A guest is an ordinary user with no way to sign in again, until they sign up."""

import secrets
from datetime import timedelta

from allauth.core import ratelimit
from django.contrib.auth import login
from django.dispatch import Signal
from django.http import HttpRequest

from accounts.limits import LimitReached
from accounts.models import User

# Sent with `guest` and `member` when a guest signs in to an account that already exists.
guest_signed_in = Signal()


def create_guest() -> User:
    return User.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)


def start_guest_session(request: HttpRequest) -> User:
    """Limited by address, because every new guest brings a new daily quota."""
    if not ratelimit.consume(request, action="guest"):
        raise LimitReached
    guest = create_guest()
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    request.session.set_expiry(timedelta(days=365))  # the cookie is all that ties a guest to their rooms
    return guest
