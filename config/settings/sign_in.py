"""Accounts, sign-in and mail."""

from environ import Env

from config.settings.environment import setting, url

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "allauth.account.auth_backends.AuthenticationBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

EMAIL_URL = setting("EMAIL_URL", url("smtp+tls", "smtp+ssl", "smtp", "consolemail"), "")
vars().update(Env.email_url_config(EMAIL_URL or "consolemail://"))
DEFAULT_FROM_EMAIL = setting("DEFAULT_FROM_EMAIL", str, "majung@localhost")

ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if EMAIL_URL else "none"
ACCOUNT_SESSION_REMEMBER = True
