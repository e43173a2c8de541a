from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User, person_of
from accounts.person import Person
from policies.models import Policy


def access_policy(policy_id: str) -> Policy:
    """A retired policy keeps its page. One that staff have hidden answers 404."""
    if "\0" in policy_id:  # PostgreSQL would refuse the query
        raise Http404
    return get_object_or_404(Policy, id=policy_id, hidden=False)


def reader_of(request: HttpRequest) -> Person:
    return person_of(request.user) if isinstance(request.user, User) else Person()
