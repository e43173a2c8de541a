from policies.models import index, saved, vocabulary
from policies.models.catalogue import Policy, SourceRow
from policies.models.imports import ImportRun, Upload

__all__ = ["ImportRun", "Policy", "SourceRow", "Upload", "index", "saved", "vocabulary"]
