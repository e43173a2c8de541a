"""How much is remembered in a prompt, and how."""

from config.settings.environment import count, one_of, setting

MEMORY_STRATEGY = setting("MEMORY_STRATEGY", one_of("none", "full", "window", "summary", "layered"), "layered")
MEMORY_TOKENS = setting("MEMORY_TOKENS", count, 2000)
WINDOW_MESSAGES = setting("WINDOW_MESSAGES", count, 20)
ATTACHMENT_TOKENS = setting("ATTACHMENT_TOKENS", count, 1500)
WORKING_MEMORY_SECONDS = setting("WORKING_MEMORY_SECONDS", count, 3600)
