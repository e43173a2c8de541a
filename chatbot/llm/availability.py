"""Whether the model may be called just now."""

from enum import Enum, auto

from django.conf import settings
from django.core.cache import cache

from accounts.limits import has_tokens_left, tally
from accounts.models import Controls

FAILURES_BEFORE_PAUSE = 5
PAUSE_SECONDS = 60
_FAILURES, _PAUSED = "provider:failures", "provider:paused"


class Obstacle(Enum):
    NO_MODEL = auto()
    SWITCHED_OFF = auto()
    PAUSED = auto()
    QUOTA_SPENT = auto()


def has_provider() -> bool:
    return bool(settings.OPENAI_API_KEY or settings.OPENAI_BASE_URL)


def obstacle(user_id: int | None = None) -> Obstacle | None:
    if not has_provider():
        return Obstacle.NO_MODEL
    controls = Controls.current()
    if not controls.model_on:
        return Obstacle.SWITCHED_OFF
    if cache.get(_PAUSED):
        return Obstacle.PAUSED
    return None if has_tokens_left(user_id, controls) else Obstacle.QUOTA_SPENT


def model_is_on(user_id: int | None = None) -> bool:
    return obstacle(user_id) is None


def note_success() -> None:
    cache.delete(_FAILURES)


def note_failure() -> None:
    """The count outlives the pause, so one more failure after it starts the next."""
    if tally(_FAILURES, 24 * 60 * 60) >= FAILURES_BEFORE_PAUSE:
        cache.set(_PAUSED, True, PAUSE_SECONDS)
