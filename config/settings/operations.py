"""The public address and what follows from it, logs and metrics."""

from urllib.parse import urlsplit

from config.settings.environment import count, generated_secret_key, one_of, setting, switch, url, words

DEBUG = setting("DEBUG", switch, False)
SECRET_KEY = setting("SECRET_KEY", str, "") or generated_secret_key()

SITE_URL = setting("SITE_URL", url("https", "http"), "http://127.0.0.1:8000").rstrip("/")
_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = setting("ALLOWED_HOSTS", words, sorted({"127.0.0.1", "localhost", "[::1]", _site.hostname or ""}))
ALLAUTH_TRUSTED_PROXY_COUNT = setting("PROXY_COUNT", count, 0)

if _site.scheme == "https":
    CSRF_TRUSTED_ORIGINS = [f"https://{_site.netloc}"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")  # `serve` speaks no TLS, so a proxy does
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60

SHUTDOWN_SECONDS = setting("SHUTDOWN_SECONDS", count, 20)
METRICS_TOKEN = setting("METRICS_TOKEN", str, "")

_level = setting("LOG_LEVEL", one_of("debug", "info", "warning", "error"), "info").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "config.logs.PlainFormatter"}, "json": {"()": "config.logs.JsonFormatter"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": setting("LOG_FORMAT", one_of("plain", "json"), "plain"),
        }
    },
    # Libraries stay at WARNING: below it they log URLs with keys, and whole prompts.
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        **{app: {"level": _level} for app in ("accounts", "chatbot", "config", "policies")},
    },
}
