from typing import Any

from django.core.management import BaseCommand, CommandError

from config.doctor import EXAMINATIONS, examine


class Command(BaseCommand):
    help = "Tries the database, Redis, Chroma, a worker, the model and the embedder, and says what to fix."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        faults = 0
        for examination in EXAMINATIONS:
            is_well, finding = examine(examination)
            faults += not is_well
            self.stdout.write(f"{'ok' if is_well else 'FIX':<4}{examination.name:<10}{finding}")
        if faults:
            raise CommandError(f"{faults} to fix.")
