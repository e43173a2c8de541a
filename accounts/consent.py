from dataclasses import asdict, dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import AnonymousUser

from accounts.models import User


@dataclass(frozen=True)
class Terms:
    retention_days: int  # 0 is for ever
    provider: str  # the host that receives conversations; empty when none does


def terms_for(user: User | AnonymousUser) -> Terms:
    member = isinstance(user, User) and not user.is_guest
    return Terms(settings.RETENTION_DAYS if member else settings.GUEST_RETENTION_DAYS, _provider())


def has_consented(user: User) -> bool:
    return user.consents.filter(**asdict(terms_for(user))).exists()


def record_consent(user: User) -> None:
    if not has_consented(user):
        user.consents.create(**asdict(terms_for(user)))


def _provider() -> str:
    if settings.OPENAI_BASE_URL:
        return str(urlsplit(settings.OPENAI_BASE_URL).hostname)
    return "api.openai.com" if settings.OPENAI_API_KEY else ""
