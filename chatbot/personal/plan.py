from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.tokens import SignedInRequest
from chatbot.models.plans import Plan, Step
from chatbot.plan.contents import CONTENTS
from chatbot.plan.report import report_of
from chatbot.plan.requests import request_plan
from policies.views.saved import calendar_response


@require_safe
@never_cache
@login_required
def show_plan(request: SignedInRequest) -> HttpResponse:
    context = _standing(request.user)
    if (plan := context["plan"]) and plan.made_at and not plan.is_under_way:
        context["report"] = report_of(plan)
    return render(request, "plan/plan.html", context)


@require_safe
@never_cache
@login_required
def show_progress(request: SignedInRequest) -> HttpResponse:
    return render(request, "plan/_progress.html", _standing(request.user))


@require_POST
@login_required
def ask_for_plan(request: SignedInRequest) -> HttpResponse:
    request_plan(request.user)
    return redirect("plan")


@require_POST
@login_required
def tick_documents(request: SignedInRequest) -> HttpResponse:
    plan = get_object_or_404(Plan, owner=request.user)
    listed = [document.name for document in CONTENTS.validate_python(plan.contents).checklist]
    plan.ticked = [name for name in listed if name in request.POST.getlist("ready")]
    plan.save(update_fields=["ticked"])
    return redirect(f"{reverse('plan')}#checklist") if request.accepts("text/html") else HttpResponse(status=204)


@require_safe
@never_cache
@login_required
def plan_calendar(request: SignedInRequest) -> HttpResponse:
    return calendar_response(entry.match for entry in report_of(get_object_or_404(Plan, owner=request.user)).dated)


def _standing(user: User) -> dict[str, Any]:
    plan = Plan.objects.filter(owner=user).first()
    return {"plan": plan, "steps": Step.labels, "steps_done": Step.values.index(plan.step) if plan else 0}
