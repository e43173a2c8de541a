from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.guests import create_guest


@require_POST
def start_as_guest(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        login(request, create_guest(), backend="django.contrib.auth.backends.ModelBackend")
    return redirect("/")
