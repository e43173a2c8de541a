from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Code(TextChoices):
    INVALID = "invalid", _("That message could not be read. Please send it again.")
    TOO_LONG = "too_long", _("A message can have up to 20,000 characters. Please split it, or attach it as a file.")
    BUSY = "busy", _("An answer is still being written. Wait for it, or stop it.")
    RATE_LIMITED = "rate_limited", _("That is a lot of questions at once. Please try again in a minute.")
    UNAVAILABLE = "unavailable", _("Majung can't take a question just now. Please try again in a moment.")


class Refusal(Exception):
    """No turn was started."""

    def __init__(self, code: Code) -> None:
        super().__init__(code.value)
        self.code = code


class AlreadyAsked(Exception):
    """A client that lost its connection has sent a stored question again."""
