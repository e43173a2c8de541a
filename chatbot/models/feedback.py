from django.db import models
from django.utils.translation import gettext_lazy as _

from chatbot.models.rooms import Message


class Rating(models.TextChoices):
    HELPFUL = "helpful", _("Helpful")
    UNHELPFUL = "unhelpful", _("Not helpful")


class Reason(models.TextChoices):
    WRONG = "wrong", _("Something is wrong")
    NOT_FOR_ME = "not_for_me", _("It doesn't fit my situation")
    OUTDATED = "outdated", _("It is out of date")
    MISUNDERSTOOD = "misunderstood", _("It missed my question")
    UNCLEAR = "unclear", _("It is hard to follow")
    OTHER = "other", _("Something else")


class Feedback(models.Model):
    """What the user thought of an answer."""

    message = models.OneToOneField(Message, models.CASCADE, related_name="feedback", verbose_name=_("message"))
    rating = models.CharField(_("rating"), max_length=10, choices=Rating)
    reason = models.CharField(_("reason"), max_length=20, choices=Reason, blank=True)
    comment = models.TextField(_("comment"), max_length=1000, blank=True)
    created_at = models.DateTimeField(_("created"), auto_now_add=True, db_index=True)

    class Meta:
        verbose_name = _("feedback")
        verbose_name_plural = _("feedback")

    def __str__(self) -> str:
        return f"#{self.pk}"
