from policies.admin import catalogue, imports, playground, vocabulary

__all__ = ["catalogue", "imports", "playground", "vocabulary"]
