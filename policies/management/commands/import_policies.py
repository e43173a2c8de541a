from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command
from tqdm import tqdm

from policies.importing import import_reading
from policies.sources.files import read_file
from policies.sources.reading import Reading


class Command(BaseCommand):
    help = "Imports catalogue files, each recognised by its content, and indexes them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", type=Path)

    def handle(self, *, files: list[Path], **options: Any) -> None:
        call_command("migrate", verbosity=0)
        reading = Reading()
        for path in files:
            reading.include(read_file(path.name, path.read_bytes()), path.name)
        with tqdm(unit=" policies", disable=None) as bar:

            def advance(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            report = import_reading(reading, progress=advance)
        self.stdout.write("\n".join([*report.problems, *report.notes, str(report)]))
