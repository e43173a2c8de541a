from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.parser import Parser
from ninja.security import django_auth
from pydantic_core import from_json

from accounts.limits import LimitReached
from accounts.tokens import BearerAuth
from chatbot.turns.refusals import Refusal


class StrictParser(Parser):
    """Unlike the standard library's, this one refuses lone surrogates and bottomless nesting."""

    def parse_body(self, request: HttpRequest) -> Any:
        return from_json(request.body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)


api = NinjaAPI(title="Majung", auth=[BearerAuth(), django_auth], parser=StrictParser(), urls_namespace="api")
api.add_router("rooms/", "chatbot.api.rooms.router")
api.add_router("rooms/", "chatbot.api.attachments.router")
api.add_router("memory/", "chatbot.api.memory.router")
api.add_router("policies/", "policies.api.router")


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Any) -> HttpResponse:
    return api.create_response(request, {"code": refusal.code, "detail": str(refusal.code.label)}, status=422)


@api.exception_handler(LimitReached)
def too_often(request: HttpRequest, error: object) -> HttpResponse:
    return api.create_response(
        request, {"detail": _("That is a lot of files at once. Try again in a minute.")}, status=429
    )


@api.exception_handler(RequestDataTooBig)
def too_big(request: HttpRequest, error: object) -> HttpResponse:
    return api.create_response(request, too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE), status=413)


def too_large(limit: int) -> dict[str, str]:
    return {"detail": _("A request can be up to %(limit)s MB.") % {"limit": limit // 2**20}}
