web: python manage.py serve --host ${HOST:-0.0.0.0} --port ${PORT:-8000}
worker: celery --app config worker --pool threads --concurrency 4
beat: celery --app config beat
