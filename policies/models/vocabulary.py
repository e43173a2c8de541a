"""Words that staff teach search, on top of the ones that it ships with."""

from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

# A single letter would match almost anything.
has_a_word = RegexValidator(r"[0-9A-Za-z가-힣]{2}", _("Enter a word of at least two letters."))


class Alias(models.Model):
    alias = models.CharField(_("what people call it"), max_length=40, unique=True, validators=[has_a_word])
    programme = models.CharField(
        _("programme"),
        max_length=100,
        validators=[has_a_word],
        help_text=_("Its name in the catalogue, or a part of that name."),
    )

    class Meta:
        verbose_name = _("alias")
        verbose_name_plural = _("aliases")

    def __str__(self) -> str:
        return self.alias


class StaffNeed(models.Model):
    label = models.CharField(_("need"), max_length=60, unique=True)
    words = models.TextField(
        _("words in the catalogue"),
        validators=[has_a_word],
        help_text=_("What policies call it, separated by commas: 이사비, 이사비용"),
    )
    says = models.TextField(
        _("what people say"),
        blank=True,
        help_text=_("Separated by commas. Write verbs in dictionary form, and choices with a bar: 집|방 옮기다"),
    )

    class Meta:
        verbose_name = _("need")
        verbose_name_plural = _("needs")

    def __str__(self) -> str:
        return self.label


class Playground(Alias):
    """Gives the search playground a place in the admin's menu, and a permission of its own."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name = verbose_name_plural = _("search playground")
