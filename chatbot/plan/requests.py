"""The two ways to ask for a plan: the button, and a message."""

from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language

from accounts.broker import enqueue
from accounts.models import User
from chatbot.models import Message
from chatbot.models.plans import UNDER_WAY, Plan, Progress, Step
from chatbot.plan.tasks import make_plan


def request_plan(user: User) -> None:
    """Asking again while one is being made changes nothing."""
    language = get_language() or settings.LANGUAGE_CODE
    Plan.objects.get_or_create(owner=user, defaults={"language": language})
    Plan.objects.filter(owner=user).exclude(progress__in=UNDER_WAY).update(
        progress=Progress.QUEUED, step=Step.GATHER, attempts=0, language=language, active_at=timezone.now()
    )
    enqueue(make_plan, user.pk)


def start_if_asked(answer: Message) -> None:
    if answer.dialogue.get("plan"):
        request_plan(answer.room.owner)
