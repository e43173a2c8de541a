"""How much is remembered in a prompt, and how."""

from config.settings.environment import count, one_of, setting

MEMORY_STRATEGY = setting("MEMORY_STRATEGY", one_of("none", "full", "window", "summary", "layered"), "layered")
MEMORY_TOKENS = setting("MEMORY_TOKENS", count, 2000)
