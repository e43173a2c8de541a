FROM python:3.11-slim-trixie

# For `manage.py backup`. It must be no older than the database server.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 && rm -r /var/lib/apt/lists

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pybabel compile --domain django --directory locale && useradd --create-home majung

USER majung
ENV DATA_DIR=/home/majung/data PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["python", "manage.py", "serve", "--host", "0.0.0.0"]
