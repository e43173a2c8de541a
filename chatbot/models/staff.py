"""What staff make of conversations, and the record of their reading them."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from chatbot.models.rooms import Message


class Answer(Message):
    """So that the admin can list answers, with permissions of their own."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name = _("answer")
        verbose_name_plural = _("answers")


class Review(models.Model):
    class State(models.TextChoices):
        NOTED = "noted", _("Only a note")
        FLAGGED = "flagged", _("Flagged for review")
        RESOLVED = "resolved", _("Dealt with")

    answer = models.OneToOneField(Message, models.CASCADE, primary_key=True, related_name="review")
    state = models.CharField(_("status"), max_length=10, choices=State, default=State.NOTED, db_index=True)
    note = models.TextField(pgettext_lazy("staff", "note"), max_length=2000, blank=True)
    reviewer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ("change",)

    def __str__(self) -> str:
        return f"#{self.pk}"


class Access(models.Model):
    """One look at someone's words. It holds plain ids, so that it outlives what was read and whoever read it."""

    class Kind(models.TextChoices):
        LIST = "list", _("Saw it in a list")
        TRANSCRIPT = "transcript", _("Read the transcript")
        ANSWER = "answer", _("Read an answer and its memory")
        MEMORY = "memory", _("Read the user's memory")
        EXPORT = "export", _("Exported it")

    at = models.DateTimeField(_("time"), auto_now_add=True)
    reader = models.CharField(_("staff member"), max_length=150, db_index=True)
    kind = models.CharField(pgettext_lazy("staff", "action"), max_length=10, choices=Kind)
    owner_id = models.BigIntegerField(_("user id"), db_index=True)
    room_id = models.UUIDField(_("room"), null=True, db_index=True)

    class Meta:
        default_permissions = ("view",)
        verbose_name = _("access record")
        verbose_name_plural = _("access records")

    def __str__(self) -> str:
        return f"#{self.pk}"
