"""Joins the rows of a government source with those that came before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils import timezone

from policies.importing.batches import batches
from policies.models import SourceRow
from policies.record import PolicyRecord
from policies.sources.government import GOVERNMENTS
from policies.sources.reading import Cells, Part


def store_parts(parts: Sequence[Part]) -> None:
    now = timezone.now()
    latest = {(part.source, part.key, part.name): part for part in parts}
    for batch in batches(list(latest.values())):
        SourceRow.objects.bulk_create(
            [
                SourceRow(source=part.source, key=part.key, part=part.name, cells=part.cells, seen_at=now)
                for part in batch
            ],
            update_conflicts=True,
            unique_fields=["source", "key", "part"],
            update_fields=["cells", "seen_at"],
        )


def assemble(parts: Sequence[Part]) -> list[PolicyRecord | None]:
    """A record for each policy that the parts speak of, or None while it has too few of them."""
    return [
        source.record(joined)
        for source in GOVERNMENTS.values()
        for joined in _joined(source.name, [part for part in parts if part.source == source.name])
    ]


def _joined(source: str, parts: Sequence[Part]) -> Iterator[dict[str, Cells]]:
    by_key: defaultdict[str, dict[str, Cells]] = defaultdict(dict)
    for part in parts:
        by_key[part.key][part.name] = part.cells
    for keys in batches(list(by_key)):
        stored = SourceRow.objects.filter(source=source, key__in=keys)
        for key, name, cells in stored.values_list("key", "part", "cells"):
            by_key[key].setdefault(name, cells)
    return iter(by_key.values())
