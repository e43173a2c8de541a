"""From a record to the row that is stored: staff's edits, then parsing, then staff's corrections."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from policies.eligibility.parsing import parse_conditions
from policies.models import Policy
from policies.periods import parse_period
from policies.record import TEXT_FIELDS, PolicyRecord

CONTENT_FIELDS = (*TEXT_FIELDS, "data_date", "extra", "stated", "conditions", "period", "unedited", "digest")


def build_policy(record: PolicyRecord, edits: Mapping[str, Any], corrections: Mapping[str, Any]) -> Policy:
    edited = replace(record, **edits)
    content = {name: getattr(edited, name) for name in TEXT_FIELDS} | {
        "data_date": record.data_date,
        "extra": dict(record.extra),
        "stated": record.stated.to_json(),
        "conditions": parse_conditions(edited).to_json(),
        "period": parse_period(edited).to_json(),
        "unedited": {name: getattr(record, name) for name in edits},
    }
    digest = hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
    return Policy(id=record.id, source=record.source, digest=digest, views=record.views, **content)


def rebuild_policy(stored: Policy) -> Policy:
    return build_policy(replace(stored.record, **stored.unedited), stored.edits, stored.corrections)
