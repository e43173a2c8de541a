from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import person_of
from accounts.tokens import SignedInRequest
from chatbot.personal.profile_form import ProfileForm


@never_cache
@login_required
def edit_profile(request: SignedInRequest) -> HttpResponse:
    form = ProfileForm(person_of(request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save(request.user)
        messages.success(request, _("Saved. Majung will use this in your conversations."))
        return redirect("profile")
    return render(request, "settings/profile.html", {"form": form})
