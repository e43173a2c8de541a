"""Brings what search is built from into step with the catalogue."""

from collections.abc import Callable

from django.conf import settings

from policies.models.index import IndexVersion

Progress = Callable[[str, int, int], None]


def update_index(progress: Progress | None = None) -> None:
    """Call after any change to the catalogue. Running servers notice the new version."""
    IndexVersion.objects.create(embedder=settings.EMBEDDING_MODEL)
