"""Who may see users' words, and the record of each time they do."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from chatbot.models.staff import Access

READ, EXPORT, REVIEW = "chatbot.read_transcript", "chatbot.export_transcript", "chatbot.change_review"

_LISTS = ["view_room", "view_answer"]
GROUPS = {
    "Transcript readers": [*_LISTS, "view_user", "read_transcript", "change_review"],
    "Transcript exporters": [*_LISTS, "export_transcript"],
    "Catalogue editors": [
        "view_policy",
        "change_policy",
        "view_importrun",
        "add_importrun",
        "view_playground",
        *(
            f"{verb}_{model}"
            for verb in ("view", "add", "change", "delete")
            for model in ("alias", "staffneed", "routingkeyword")
        ),
    ],
    "Operators": [*_LISTS, "view_user", "view_controls", "change_controls"],
    "Privacy officers": ["view_access", "view_room", "view_user", "delete_room", "delete_user"],
}


def create_groups(**signal: object) -> None:
    """Only those that are missing: what a site has made of one is left alone."""
    for name, codenames in GROUPS.items():
        group, is_new = Group.objects.get_or_create(name=name)
        if is_new:
            group.permissions.set(Permission.objects.filter(codename__in=codenames))


def access_words(request: HttpRequest, kind: Access.Kind, rooms: Iterable[tuple[int, UUID | None]]) -> None:
    """The only way for staff to users' words: it refuses, or it records. Takes pairs of owner and room id."""
    if not request.user.has_perm(EXPORT if kind == Access.Kind.EXPORT else READ):
        raise PermissionDenied
    reader = request.user.get_username()
    records = (Access(reader=reader, kind=kind, owner_id=owner, room_id=room) for owner, room in set(rooms))
    Access.objects.bulk_create(records, batch_size=1000)
