from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

M = TypeVar("M", bound=Model)


class ErasingAdmin(admin.ModelAdmin[M]):
    """For rows whose `delete_model` is an erasure, the same as a user's own."""

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        for row in queryset:
            self.delete_model(request, row)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Without the list of all that goes with them, which is long, and would show what they said."""
        refused = {self.opts.verbose_name for row in objs if not self.has_delete_permission(request, row)}
        return [str(row) for row in objs], {self.opts.verbose_name_plural: len(objs)}, refused, []
