"""Saved policies, and their deadlines as a calendar."""

from collections.abc import Iterable

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.person import Person
from accounts.tokens import SignedInRequest
from policies.access import access_policy
from policies.matches import Match, match_for
from policies.models.saved import Stage
from policies.saved.calendar import calendar_of, has_deadline
from policies.saved.tracking import move_to, save_policy, tracked_by, unsave_policy


@require_safe
@never_cache
@login_required
def show_saved(request: SignedInRequest) -> HttpResponse:
    tracked = tracked_by(request.user)
    context = {
        "groups": [(stage, found) for stage in Stage if (found := [each for each in tracked if each.stage == stage])],
        "stages": Stage.choices,
        "has_deadlines": any(has_deadline(each.match) for each in tracked if each.stage == Stage.INTERESTED),
        "comparing": len(tracked) > 1,
    }
    return render(request, "policies/saved.html", context)


@require_POST
@login_required
def track_policy(request: SignedInRequest, policy_id: str) -> HttpResponse:
    policy = access_policy(policy_id)
    match request.POST.get("action"):
        case "save":
            save_policy(request.user, policy)
        case "unsave":
            unsave_policy(request.user, policy)
        case str(stage) if stage in Stage.values:
            move_to(request.user, policy, Stage(stage))
        case _:
            raise BadRequest("action")
    if not request.accepts("text/html"):
        return HttpResponse(status=204)
    came_from = request.headers.get("Referer", "")
    return redirect(came_from if url_has_allowed_host_and_scheme(came_from, request.get_host()) else "policies:saved")


@require_safe
@never_cache
@login_required
def saved_calendar(request: SignedInRequest) -> HttpResponse:
    return calendar_response(each.match for each in tracked_by(request.user) if each.stage == Stage.INTERESTED)


@require_safe
def policy_calendar(request: HttpRequest, policy_id: str) -> HttpResponse:
    return calendar_response([match_for(access_policy(policy_id), Person())])


def calendar_response(matches: Iterable[Match]) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="majung-deadlines.ics"'}
    return HttpResponse(calendar_of(matches), content_type="text/calendar; charset=utf-8", headers=headers)
