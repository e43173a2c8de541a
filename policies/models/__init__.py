from policies.models import index
from policies.models.catalogue import Policy

__all__ = ["Policy", "index"]
