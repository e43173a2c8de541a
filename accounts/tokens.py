import hashlib
import secrets

from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts.models import ApiToken, User


class SignedInRequest(HttpRequest):
    """A request that has passed authentication, by session or by token."""

    user: User


def issue_token(user: User, name: str = "") -> str:
    """The secret is returned once, and can't be read again."""
    secret = f"mj_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, digest=_digest(secret))
    return secret


def find_token(secret: str) -> ApiToken | None:
    return ApiToken.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()


def _digest(secret: str) -> str:
    # A fast hash is enough: the secret has 256 random bits.
    return hashlib.sha256(secret.encode()).hexdigest()


class BearerAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if found := find_token(token):
            request.user = found.user
            return found.user
        return None
