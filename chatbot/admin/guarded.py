"""What the lists of rooms and answers share: users' words are shown, searched and exported only by permission."""

from collections.abc import Iterable
from typing import Any, TypeVar
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, StreamingHttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from chatbot.models import Message
from chatbot.models.staff import Access
from chatbot.staff import exports
from chatbot.staff.permissions import EXPORT, READ, access_words

M = TypeVar("M", bound=Model)


class GuardedAdmin(admin.ModelAdmin[M]):
    # Added to `list_display` and `search_fields` for those who may read transcripts.
    text_columns: tuple[str, ...] = ()
    text_search_fields: tuple[str, ...] = ()
    # The admin otherwise takes any lookup from the address bar, such as `content__startswith`.
    allowed_lookups: frozenset[str] = frozenset()

    actions = ["export_jsonl", "export_csv"]
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def rooms_of(self, rows: Iterable[M]) -> Iterable[tuple[int, UUID]]:
        raise NotImplementedError

    def messages_of(self, rows: QuerySet[M]) -> QuerySet[Message]:
        raise NotImplementedError

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(EXPORT)

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, *(self.text_columns if request.user.has_perm(READ) else ())]

    def get_list_display_links(self, request: HttpRequest, list_display: Any) -> Any:
        return [self.list_display[0], self.text_columns[-1]] if request.user.has_perm(READ) else None

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return [*self.search_fields, *(self.text_search_fields if request.user.has_perm(READ) else ())]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.allowed_lookups

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        if request.user.has_perm(READ):
            access_words(request, Access.Kind.LIST, self.rooms_of(changelist.result_list))
        return changelist

    def open(self, request: HttpRequest, object_id: str, kind: Access.Kind) -> M:
        if not request.user.has_perm(READ):
            raise PermissionDenied
        if not (row := self.get_object(request, object_id)):
            raise Http404
        access_words(request, kind, self.rooms_of([row]))
        return row

    def page(self, request: HttpRequest, template: str, **context: object) -> TemplateResponse:
        return TemplateResponse(
            request, template, self.admin_site.each_context(request) | {"opts": self.opts} | context
        )

    @admin.action(description=_("Export as JSONL"), permissions=["export"])
    def export_jsonl(self, request: HttpRequest, rows: QuerySet[M]) -> StreamingHttpResponse:
        return exports.as_jsonl(self._to_export(request, rows))

    @admin.action(description=_("Export as CSV for Excel"), permissions=["export"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[M]) -> StreamingHttpResponse:
        return exports.as_csv(self._to_export(request, rows))

    def _to_export(self, request: HttpRequest, rows: QuerySet[M]) -> QuerySet[Message]:
        messages = self.messages_of(rows)
        access_words(request, Access.Kind.EXPORT, messages.order_by().values_list("room__owner", "room").distinct())
        return messages
