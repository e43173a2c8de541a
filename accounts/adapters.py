"""Signing up turns the guest's own row into a member, so their rooms and memory come along untouched."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.http import HttpRequest

from accounts.guests import guest_signed_in
from accounts.models import User


def _guest(visitor_id: int | None) -> User | None:
    return User.objects.filter(pk=visitor_id or 0, is_guest=True).first()


def _bring_along(visitor_id: int | None, member: User) -> None:
    if member.is_active and (guest := _guest(visitor_id)) and guest != member:
        guest_signed_in.send(User, guest=guest, member=member)


def _new_member(visitor_id: int | None) -> User:
    user = _guest(visitor_id) or User()
    user.is_guest, user.username = False, ""
    return user


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        return _new_member(request.user.pk)

    def login(self, request: HttpRequest, user: User) -> None:
        _bring_along(request.user.pk, user)
        super().login(request, user)


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        # Not the guest yet: allauth takes a saved user to mean a sign-in, not a sign-up.
        return User()

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["visitor_id"] = request.user.pk  # allauth signs the guest out next
        if sociallogin.is_existing:
            _bring_along(request.user.pk, sociallogin.user)

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Any:
        member = _new_member(sociallogin.state.get("visitor_id"))
        member.email = sociallogin.user.email
        sociallogin.user = member
        return super().save_user(request, sociallogin, form)
