"""Korean unless the reader has switched: many phones in Korea report English."""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

View = Callable[[HttpRequest], HttpResponseBase]


def chosen_language(cookies: Mapping[str, str]) -> str:
    language = cookies.get(settings.LANGUAGE_COOKIE_NAME, "")
    return language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def language_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with translation.override(chosen_language(request.COOKIES)):
            return get_response(request)

    return middleware
