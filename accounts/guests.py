"""A guest is an ordinary user with no way to sign in again, until they sign up."""

import secrets

from accounts.models import User


def create_guest() -> User:
    return User.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)
