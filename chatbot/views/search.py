"""A user's own conversations: all of them, or the places where some words occur."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.masking import storable
from accounts.tokens import SignedInRequest
from chatbot.models import Message

PAGE_SIZE = 30
LONGEST_QUERY = 100


@require_safe
@never_cache
@login_required
def search_rooms(request: SignedInRequest) -> HttpResponse:
    query = storable(request.GET.get("q", "")[:LONGEST_QUERY])
    words = query.split()
    rooms = request.user.rooms.filter(_holding("title", words))
    said = Message.objects.transcript().filter(_holding("content", words), room__owner=request.user)
    found = said.select_related("room").reverse() if words else rooms
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"query": query, "words": words, "page": page, "longest": LONGEST_QUERY}
    return render(request, "chatbot/search.html", context | {"rooms": rooms[:5] if words else page})


def _holding(field: str, words: list[str]) -> Q:
    """As parts of words, so that 월세 finds 월세가."""
    return Q(*((f"{field}__icontains", word) for word in words))
