from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import Controls


def banner(request: HttpRequest) -> dict[str, object]:
    # Lazy, so that fragments, which show no banner, make no query for it.
    return {"banner": SimpleLazyObject(lambda: Controls.current().banner)}
