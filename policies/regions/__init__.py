"""Korea's regions, by their official names and as people and agencies write them."""

from policies.regions.agencies import agency_region
from policies.regions.atlas import Region, former_parts, regions_with_codes
from policies.regions.mentions import Mention, find_regions, resolve_region, without_regions

__all__ = [
    "Mention",
    "Region",
    "agency_region",
    "find_regions",
    "former_parts",
    "regions_with_codes",
    "resolve_region",
    "without_regions",
]
