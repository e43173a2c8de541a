"""A running turn holds a lease on its answer. If its process dies, any other may fail the answer."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from django.utils import timezone

from chatbot.models import Message, Status
from chatbot.models.rooms import MessageQuerySet

RENEWAL_SECONDS = 5
# Several renewals long, so that a slow database doesn't fail live turns.
LEASE = timedelta(seconds=30)


def new_lease() -> datetime:
    return timezone.now() + LEASE


def renew(texts: Mapping[int, str]) -> set[int]:
    """Saves each answer's text so far with its lease. One left out of the result was failed or deleted meanwhile."""
    streaming = Message.objects.filter(status=Status.STREAMING)
    return {pk for pk, text in texts.items() if streaming.filter(pk=pk).update(lease_until=new_lease(), content=text)}


def fail_abandoned(messages: MessageQuerySet) -> bool:
    # Unordered, so that the search stays on the small index of streaming answers.
    abandoned = messages.filter(status=Status.STREAMING, lease_until__lt=timezone.now()).order_by()
    return abandoned.exists() and bool(abandoned.update(status=Status.FAILED, lease_until=None))
