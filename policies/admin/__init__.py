from policies.admin import catalogue, imports, search

__all__ = ["catalogue", "imports", "search"]
