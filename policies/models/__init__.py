from policies.models import index
from policies.models.catalogue import Policy, SourceRow

__all__ = ["Policy", "SourceRow", "index"]
