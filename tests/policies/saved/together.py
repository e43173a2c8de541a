from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def run_together(job, times=4):
    """In threads that each have a connection of their own, as workers do."""
    start = Barrier(times)

    def run(_):
        start.wait()
        try:
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        list(pool.map(run, range(times)))
