"""Tags for what surrounds every page."""

from datetime import datetime

from django import template
from django.db.models import QuerySet
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.models import User
from chatbot.models import Room

register = template.Library()

# The search page lists the older ones.
ROOMS_IN_SIDEBAR = 50


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, url: str, icon_name: str, label: str, count: int = 0) -> SafeString:
    current = SafeString(' aria-current="page"') if context["request"].path == url else ""
    badge = format_html('<span class="badge caution">{}</span>', count) if count else ""
    return format_html('<a class="nav-link" href="{}"{}>{}{}{}</a>', url, current, icon(icon_name), label, badge)


@register.filter
def recent_rooms(user: User) -> QuerySet[Room]:
    return user.rooms.all()[:ROOMS_IN_SIDEBAR]


@register.filter
def recency(moment: datetime) -> str:
    days = (timezone.localdate() - timezone.localdate(moment)).days
    if days < 1:
        return _("Today")
    return _("Past week") if days <= 7 else _("Earlier")
