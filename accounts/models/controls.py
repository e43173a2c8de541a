from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models.users import User


class Controls(models.Model):
    """What staff can change for the whole site without a restart. There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    model_on = models.BooleanField(
        _("use the language model"), default=True, help_text=_("When it is off, the built-in answerer carries on.")
    )
    banner = models.CharField(_("notice banner"), max_length=300, blank=True, help_text=_("Shown on every page."))
    daily_tokens = models.PositiveBigIntegerField(
        _("daily token budget"),
        null=True,
        blank=True,
        help_text=_("For the whole site. 0 is no limit. Leave it empty to use the server's setting."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("site controls")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    @classmethod
    def current(cls) -> "Controls":
        return cls.objects.first() or cls()

    @property
    def budget(self) -> int:
        return settings.SITE_DAILY_TOKENS if self.daily_tokens is None else self.daily_tokens


class Usage(models.Model):
    """Tokens spent in a day by one user or, in the row with no user, by the whole site."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="usage")
    day = models.DateField()
    tokens = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "day"], name="one_usage_for_a_user_and_day"),
            models.UniqueConstraint(fields=["day"], condition=Q(user=None), name="one_site_usage_for_a_day"),
        ]

    def __str__(self) -> str:
        return f"{self.day}: {self.tokens}"
