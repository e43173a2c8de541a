"""Signing up turns the guest's own row into a member, so their rooms and memory come along untouched."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.http import HttpRequest

from accounts.guests import guest_of
from accounts.models import User


def _new_member(request: HttpRequest) -> User:
    user = guest_of(request) or User()
    user.is_guest, user.username = False, ""
    return user


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        return _new_member(request)


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        # Not the guest yet: allauth takes a saved user to mean a sign-in, not a sign-up.
        return User()

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Any:
        member = _new_member(request)
        member.email = sociallogin.user.email
        sociallogin.user = member
        return super().save_user(request, sociallogin, form)
