"""From a record to the row that is stored: staff's edits, then parsing, then staff's corrections."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from policies.eligibility.parsing import parse_conditions
from policies.importing.corrections import Corrections
from policies.models import Policy
from policies.periods import parse_period
from policies.record import TEXT_FIELDS, PolicyRecord

PARSED_FIELDS = ("conditions", "period")
CONTENT_FIELDS = (*TEXT_FIELDS, *PARSED_FIELDS, "data_date", "extra", "stated", "unedited", "as_listed", "digest")


def build_policy(
    record: PolicyRecord, edits: Mapping[str, Any], corrections: Mapping[str, Any], listed: PolicyRecord | None = None
) -> Policy:
    """`listed` is what the source itself says, where `record` draws on other listings too."""
    edited = replace(record, **edits)
    if "period_text" in edits:  # the source's own flags would overrule the new dates
        edited = replace(edited, stated=replace(record.stated, closed=False, always_open=False))
    if {"audience", "criteria"} & edits.keys():  # so would what we stated of a national programme's old wording
        edited = replace(edited, stated=replace(edited.stated, ways=(), only_for=""))
    conditions = parse_conditions(edited)
    if corrections:
        conditions = Corrections.from_json(dict(corrections)).apply(conditions)
    content = {name: getattr(edited, name) for name in TEXT_FIELDS} | {
        "data_date": record.data_date,
        "extra": dict(record.extra),
        "stated": record.stated.to_json(),
        "conditions": conditions.to_json(),
        "period": parse_period(edited).to_json(),
        "unedited": {name: getattr(record, name) for name in edits},
    }
    if listed and listed != record:
        content["as_listed"] = replace(listed, views=0).to_json()
    digest = hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
    amendments = {"edits": dict(edits), "corrections": dict(corrections)}
    return Policy(id=record.id, source=record.source, digest=digest, views=record.views, **content, **amendments)


def rebuild_policy(stored: Policy) -> Policy:
    policy = build_policy(source_record(stored), stored.edits, stored.corrections, listed_record(stored))
    policy.programme, policy.identity = stored.programme, stored.identity
    return policy


def source_record(stored: Policy) -> PolicyRecord:
    """The policy without staff's edits."""
    return replace(stored.record, **stored.unedited)


def listed_record(stored: Policy) -> PolicyRecord:
    """The policy as its own source gives it, without what other listings add."""
    if stored.as_listed:
        return replace(PolicyRecord.from_json(stored.as_listed), views=stored.views)
    return source_record(stored)


def amend_policy(stored: Policy, texts: Mapping[str, str], corrections: Corrections) -> None:
    """Saves the texts that differ from the source's, so that only those stop following it."""
    record = source_record(stored)
    stored.edits = {name: text for name, text in (stored.edits | dict(texts)).items() if text != getattr(record, name)}
    stored.corrections = corrections.to_json()
    write_policies([rebuild_policy(stored)], "edits", "corrections")


def write_policies(policies: Sequence[Policy], *further_fields: str) -> None:
    fields = [*CONTENT_FIELDS, *further_fields]
    Policy.objects.bulk_create(policies, update_conflicts=True, unique_fields=["id"], update_fields=fields)
