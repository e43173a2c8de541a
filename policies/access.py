from django.http import Http404
from django.shortcuts import get_object_or_404

from policies.models import Policy


def access_policy(policy_id: str) -> Policy:
    """A retired policy keeps its page. One that staff have hidden answers 404."""
    if "\0" in policy_id:  # PostgreSQL would refuse the query
        raise Http404
    return get_object_or_404(Policy, id=policy_id, hidden=False)
