"""One programme often has a record in two sources or years, and only one of them lists its documents."""

from dataclasses import replace

from django.db.models import F

from chatbot.plan.conflicts import essence
from policies.eligibility.conditions import Conditions
from policies.models import Policy
from policies.record import PolicyRecord
from policies.regions import Region


def with_documents(policy: Policy) -> PolicyRecord:
    """Its record, with the newest list of documents that any record of the same name and region has."""
    if policy.documents:
        return policy.record
    listing, name = Policy.objects.filter(hidden=False).exclude(documents=""), essence(policy.name)
    namesakes = [id for id, other in listing.values_list("id", "name") if essence(other) == name]
    editions = listing.filter(id__in=namesakes).order_by(F("data_date").desc(nulls_last=True))
    documents = next((each.documents for each in editions if _regions(each) == _regions(policy)), "")
    return replace(policy.record, documents=documents)


def _regions(policy: Policy) -> tuple[Region, ...]:
    return Conditions.from_json(policy.conditions).regions
