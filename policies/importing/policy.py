"""From a record to the row that is stored: staff's edits, then parsing, then staff's corrections."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from policies.eligibility.parsing import parse_conditions
from policies.importing.corrections import Corrections
from policies.models import Policy
from policies.periods import parse_period
from policies.record import TEXT_FIELDS, PolicyRecord

CONTENT_FIELDS = (*TEXT_FIELDS, "data_date", "extra", "stated", "conditions", "period", "unedited", "digest")


def build_policy(record: PolicyRecord, edits: Mapping[str, Any], corrections: Mapping[str, Any]) -> Policy:
    edited = replace(record, **edits)
    if "period_text" in edits:  # the source's own flags would overrule the new dates
        edited = replace(edited, stated=replace(record.stated, closed=False, always_open=False))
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
    digest = hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
    return Policy(id=record.id, source=record.source, digest=digest, views=record.views, **content)


def rebuild_policy(stored: Policy) -> Policy:
    return build_policy(source_record(stored), stored.edits, stored.corrections)


def source_record(stored: Policy) -> PolicyRecord:
    """The policy as its source gives it, without staff's edits."""
    return replace(stored.record, **stored.unedited)


def amend_policy(stored: Policy, texts: Mapping[str, str], corrections: Corrections) -> None:
    """Saves the texts that differ from the source's, so that only those stop following it."""
    record = source_record(stored)
    edits = {name: text for name, text in (stored.edits | dict(texts)).items() if text != getattr(record, name)}
    policy = build_policy(record, edits, corrections.to_json())
    content = {name: getattr(policy, name) for name in CONTENT_FIELDS}
    Policy.objects.filter(pk=stored.pk).update(edits=edits, corrections=corrections.to_json(), **content)
