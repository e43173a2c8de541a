"""The `majung` command, which `manage.py` is in a checkout."""

import asyncio
import os
import sys

from django.core.management import execute_from_command_line

if sys.platform != "win32":
    import uvloop

    # It takes about 7% off a turn's CPU. It is set this early because Daphne makes its loop on import.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()
