"""Who has asked for notices by e-mail, and the link that ends them."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.urls import reverse

from accounts.models import User
from policies.models.saved import Subscription

SALT = "policies.unsubscribe"


def mail_address(user: User) -> str:
    """Empty unless mail can be sent, to an address that the user has shown to be theirs."""
    verified = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    return (settings.EMAIL_URL and verified.values_list("email", flat=True).first()) or ""


def is_subscribed(user: User) -> bool:
    return Subscription.objects.filter(user=user).exists()


def subscribe(user: User, language: str) -> None:
    Subscription.objects.update_or_create(user=user, defaults={"language": language})


def unsubscribe(user_id: int) -> None:
    Subscription.objects.filter(user=user_id).delete()


def unsubscribe_url(user: User) -> str:
    """It never expires, so that it works from an old e-mail, and it can do nothing else."""
    token = signing.Signer(salt=SALT).sign(str(user.pk))
    return f"{settings.SITE_URL}{reverse('policies:unsubscribe', args=[token])}"


def subscriber_of(token: str) -> int:
    """Raises `BadSignature` for a token that we did not make."""
    return int(signing.Signer(salt=SALT).unsign(token))
