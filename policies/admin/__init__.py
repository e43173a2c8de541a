from policies.admin import catalogue, imports

__all__ = ["catalogue", "imports"]
