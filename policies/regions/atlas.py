"""The hierarchy of provinces, districts and wards, old and new."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from policies.data_files import read_yaml

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True)
class Region:
    """A place. Two are compared by the land that they cover, so that old and new names meet."""

    name: str  # today's official name, or the last one of an area that has been merged or divided
    as_said: str = field(compare=False)  # the same, but under 광주광역시 or 전라남도 if that is what was said
    land: frozenset[str] = field(compare=False, repr=False)
    spellings: tuple[str, ...] = field(default=(), compare=False, repr=False)
    codes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def is_province(self) -> bool:
        return " " not in self.name

    def contains(self, other: "Region") -> bool:
        return self.land >= other.land

    def overlaps(self, other: "Region") -> bool:
        return not self.land.isdisjoint(other.land)


@cache
def gazetteer() -> dict[str, Any]:
    """The two files of places, as they are written."""
    files_read = (read_yaml(DATA / name) for name in ("regions.yaml", "places.yaml"))
    return {section: entries for sections in files_read for section, entries in sections.items()}


@cache
def atlas() -> dict[str, Region]:
    """Every region under each of its full official names, larger ones first."""
    regions = {region.name: region for region in _regions_before_mergers()}
    for name, merger in gazetteer()["merged"].items():
        regions |= _merge(regions, name, merger)
    regions |= {old: regions[new] for old, new in gazetteer()["renamed"].items()}
    return dict(sorted(regions.items(), key=lambda item: -len(item[1].land)))


def regions_with_codes(codes: Iterable[str]) -> tuple[Region, ...]:
    """The fewest regions that cover exactly these district codes: all of a city's wards give the city."""
    listed = [region for code in codes if (region := _by_code().get(code.strip()))]
    left = {piece for region in listed for piece in region.land}
    cover = []
    for region in atlas().values():
        if region.land <= left:
            cover.append(region)
            left -= region.land
    return tuple(cover)


def former_parts(region: Region) -> tuple[Region, ...]:
    """The provinces that a merged one was made of."""
    return tuple(atlas()[name] for name in gazetteer()["merged"].get(region.name, {}).get("of", ()))


@cache
def _by_code() -> dict[str, Region]:
    return {code: region for region in atlas().values() for code in region.codes}


def _regions_before_mergers() -> Iterator[Region]:
    entries = list(_entries())
    land: dict[str, set[str]] = defaultdict(set)
    parents = {name.rpartition(" ")[0] for name, _, _ in entries}
    for name in (name for name, _, _ in entries if name not in parents):
        words = name.split()
        for depth in range(1, len(words) + 1):
            land[" ".join(words[:depth])].update(gazetteer()["redrawn"].get(name, [name]))
    for name, spellings, codes in entries:
        yield Region(name, name, frozenset(land[name]), tuple(spellings), tuple(codes))


def _entries() -> Iterator[tuple[str, list[str], list[str]]]:
    """Each region's full name, spellings and codes."""
    for province, entry in gazetteer()["provinces"].items():
        yield province, [province, *entry["also"]], entry["codes"].split()
        for district in entry.get("districts", ()):
            path, romanised, *codes = district.split()
            own_name = path.rpartition("/")[2]
            spellings = [own_name, own_name[:-1], romanised] if len(own_name) > 2 else [own_name, f"{romanised}-gu"]
            yield f"{province} {path.replace('/', ' ')}", spellings, codes


def _merge(regions: dict[str, Region], name: str, merger: dict[str, Any]) -> dict[str, Region]:
    land = frozenset(piece for part in merger["of"] for piece in regions[part].land)
    merged = {name: Region(name, name, land, (name, *merger["also"]), tuple(merger["codes"].split()))}
    for old_name, region in regions.items():
        province, _, district = old_name.partition(" ")
        if district and province in merger["of"]:
            new_name = f"{name} {district}"
            merged[new_name] = replace(region, name=new_name, as_said=new_name)
            merged[old_name] = replace(region, name=new_name)
    return merged
