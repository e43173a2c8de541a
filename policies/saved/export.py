"""A user's saved policies and notices as JSON values."""

from typing import Any

from accounts.models import User


def export_saved(user: User) -> list[dict[str, Any]]:
    return [
        {"id": save.policy_id, "name": save.policy.name, "stage": save.stage, "saved_at": save.saved_at.isoformat()}
        for save in user.saved_policies.select_related("policy").order_by("saved_at")
    ]


def export_notices(user: User) -> list[dict[str, Any]]:
    return [
        {"policy": each.policy_id, "occasion": each.occasion, "created_at": each.created_at.isoformat()}
        for each in user.notices.all()
    ]
