"""Times `import_policies` on a new DATA_DIR, then again on the same files.

python -m tests.benchmarks.importing FILE...
"""

import os
import resource
import subprocess
import sys
import tempfile
import time


def timed_import(files, folder):
    environment = os.environ | {"DATA_DIR": folder, "DATABASE_URL": "", "CHROMA_URL": "", "EMBEDDING_MODEL": "builtin"}
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([sys.executable, "manage.py", "import_policies", *files], env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{time.perf_counter() - started:.0f} s, {cpu:.0f} s of CPU, {after.ru_maxrss / 1024:.0f} MB at most so far"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for label in ("First import", "Unchanged files"):
            print(f"{label}: {timed_import(sys.argv[1:], folder)}")
