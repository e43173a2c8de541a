from django.core.cache import cache
from django.core.validators import MinLengthValidator
from django.db import models
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

_CACHE_KEY = "routing-keywords"
_CACHE_SECONDS = 60  # how long a process with a cache of its own can lag


class RoutingKeyword(models.Model):
    """A word, beyond `POLICY_KEYWORDS`, that staff want sent to the policy chain."""

    word = models.CharField(
        _("word or phrase"),
        max_length=50,
        unique=True,
        validators=[MinLengthValidator(2)],
        help_text=_("A message that contains it is answered with a policy search."),
    )

    class Meta:
        ordering = ["word"]
        verbose_name = _("routing keyword")
        verbose_name_plural = _("routing keywords")

    def __str__(self) -> str:
        return self.word


def staff_keywords() -> list[str]:
    words = RoutingKeyword.objects.values_list("word", flat=True)
    return cache.get_or_set(_CACHE_KEY, lambda: list(words), _CACHE_SECONDS) or []


@receiver([post_save, post_delete], sender=RoutingKeyword)
def _drop_cached_keywords(**_signal: object) -> None:
    cache.delete(_CACHE_KEY)
