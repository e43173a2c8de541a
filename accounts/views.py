from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.guests import start_guest_session
from accounts.limits import LimitReached


@require_POST
def start_as_guest(request: HttpRequest) -> HttpResponse:
    try:
        if not request.user.is_authenticated:
            start_guest_session(request)
    except LimitReached:
        return render(request, "429.html", status=429)
    return redirect("/")
