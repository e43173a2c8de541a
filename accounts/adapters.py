"""Signing up turns the guest's own row into a member, so their rooms and memory come along untouched."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.http import HttpRequest

from accounts.models import User


def _new_member(visitor_id: int | None) -> User:
    user = User.objects.filter(pk=visitor_id or 0, is_guest=True).first() or User()
    user.is_guest, user.username = False, ""
    return user


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        return _new_member(request.user.pk)


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        # Not the guest yet: allauth takes a saved user to mean a sign-in, not a sign-up.
        return User()

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["visitor_id"] = request.user.pk  # allauth signs the guest out next

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Any:
        member = _new_member(sociallogin.state.get("visitor_id"))
        member.email = sociallogin.user.email
        sociallogin.user = member
        return super().save_user(request, sociallogin, form)
