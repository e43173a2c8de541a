from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import User
from policies.models.saved import Notice
from policies.saved.tracking import stages_of


def saved(request: HttpRequest) -> dict[str, object]:
    """Lazy, so that a page pays only for what it shows."""
    user = getattr(request, "user", None)
    if not isinstance(user, User):
        return {}
    return {
        "saved_ids": SimpleLazyObject(lambda: set(stages_of(user))),
        "unread_notices": Notice.objects.shown().filter(user=user, read=False).count,
    }
