"""Where policies come from, and how they are searched."""

from datetime import date

from config.settings.environment import setting

POLICIES_AS_OF = setting("POLICIES_AS_OF", date.fromisoformat, None)
EMBEDDING_MODEL = setting("EMBEDDING_MODEL", str, "builtin")
