"""Liveness, readiness and metrics. They come before other middleware, because probes call by address over HTTP."""

from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

View = Callable[[HttpRequest], HttpResponseBase]


def live(request: HttpRequest) -> HttpResponse:
    return _plain("ok")


def ready(request: HttpRequest) -> HttpResponse:
    """A turn needs the database, and can do without everything else."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return _plain("the database is unavailable", status=503)
    return _plain("ok")


def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not (token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")):
        return _plain("this needs METRICS_TOKEN as a bearer token", status=401)
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


PROBES: dict[str, View] = {"/livez": live, "/healthz": ready, "/metrics": metrics}


def probes_middleware(get_response: View) -> View:
    return lambda request: PROBES.get(request.path, get_response)(request)


def _plain(text: str, status: int = 200) -> HttpResponse:
    return HttpResponse(text, content_type="text/plain", status=status)
