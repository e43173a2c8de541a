import gc

# Loaded with Django, so that shared tasks bind to this app.
from config.celery import app as celery_app

__all__ = ["celery_app"]

# Importing and streaming both make many objects and hardly any cycles, and the default looks for them every 700.
gc.set_threshold(50_000)
