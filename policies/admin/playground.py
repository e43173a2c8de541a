"""Shows staff why search ranks as it does, for a question and a profile."""

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.person import Education, Employment, Gender, Group, Housing, Marital, Person, ProfileKey
from policies.forms import RegionField
from policies.models.vocabulary import Playground
from policies.search.explanation import explain

UNKNOWN = [("", "—")]


class PlaygroundForm(forms.Form):
    query = forms.CharField(label=_("Question to try"), max_length=400, widget=forms.TextInput({"size": 50}))
    age = forms.IntegerField(label=ProfileKey.AGE.label, required=False, min_value=0, max_value=130)
    region = RegionField(label=ProfileKey.REGION.label)
    gender = forms.ChoiceField(label=ProfileKey.GENDER.label, required=False, choices=UNKNOWN + Gender.choices)
    employment = forms.ChoiceField(
        label=ProfileKey.EMPLOYMENT.label, required=False, choices=UNKNOWN + Employment.choices
    )
    education = forms.ChoiceField(label=ProfileKey.EDUCATION.label, required=False, choices=UNKNOWN + Education.choices)
    marital = forms.ChoiceField(label=ProfileKey.MARITAL.label, required=False, choices=UNKNOWN + Marital.choices)
    housing = forms.ChoiceField(label=ProfileKey.HOUSING.label, required=False, choices=UNKNOWN + Housing.choices)
    children = forms.IntegerField(label=ProfileKey.CHILDREN.label, required=False, min_value=0, max_value=30)
    household_size = forms.IntegerField(
        label=ProfileKey.HOUSEHOLD_SIZE.label, required=False, min_value=1, max_value=40
    )
    monthly_income = forms.IntegerField(
        label=ProfileKey.MONTHLY_INCOME.label, required=False, min_value=0, max_value=10**12
    )
    groups = forms.MultipleChoiceField(label=ProfileKey.GROUPS.label, required=False, choices=Group.choices)
    include_closed = forms.BooleanField(label=_("Include closed policies"), required=False)

    def person(self) -> Person:
        values = self.cleaned_data
        return Person.from_values({key: values[key] for key in ProfileKey.values if values.get(key) not in (None, "")})


@admin.register(Playground)
class PlaygroundAdmin(admin.ModelAdmin[Playground]):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.playground), name="policies_playground_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def playground(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = PlaygroundForm(request.GET or None)
        context = self.admin_site.each_context(request) | {"title": _("search playground"), "form": form}
        if form.is_valid():
            asked = form.cleaned_data
            context["explanation"] = explain(asked["query"], form.person(), include_closed=asked["include_closed"])
        return TemplateResponse(request, "admin/policies/playground.html", context)
