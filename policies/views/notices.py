"""Notices in the app, and the way out of getting them by e-mail."""

from django.contrib.auth.decorators import login_required
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.tokens import SignedInRequest
from policies.models.saved import Notice
from policies.saved.subscriptions import is_subscribed, mail_address, subscriber_of, unsubscribe

MOST_SHOWN = 100


@require_safe
@never_cache
@login_required
def show_notices(request: SignedInRequest) -> HttpResponse:
    """Seeing them reads them. This once, the new ones are still marked."""
    user = request.user
    notices = list(Notice.objects.shown().filter(user=user).select_related("policy")[:MOST_SHOWN])
    if notices:
        user.notices.filter(read=False, id__lte=notices[0].pk).update(read=True)
    context = {"notices": notices, "could_subscribe": mail_address(user) and not is_subscribed(user)}
    return render(request, "policies/notices.html", context)


@csrf_exempt  # a mail provider posts here with no cookie (RFC 8058); the signed token is the proof
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def end_mail(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, because mail scanners open every link."""
    try:
        user_id = subscriber_of(token)
    except BadSignature:
        raise Http404 from None
    if request.method == "POST":
        unsubscribe(user_id)
    return render(request, "policies/unsubscribe.html", {"done": request.method == "POST"})
