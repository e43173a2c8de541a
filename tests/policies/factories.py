from itertools import count

from policies.importing import import_records
from policies.models import Policy
from policies.record import PolicyRecord

_numbers = count(1)


def make_record(**fields):
    """A record that sets no condition and no deadline, unless `fields` do."""
    number = next(_numbers)
    defaults = {"id": f"gov24:TEST{number:08}", "name": f"시험 사업 {number}", "url": f"https://example.org/{number}"}
    return PolicyRecord(**defaults | fields)


def stock(*records):
    """Imports and indexes the records, and returns their policies in the same order."""
    import_records(records)
    policies = Policy.objects.in_bulk([record.id for record in records])
    return [policies[record.id] for record in records]
