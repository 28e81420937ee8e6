"""Settings, all read from the environment. `docs/running.md` lists them."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from thousand_site.data_dir import data_dir, secret_key

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[User] run

env = environ.Env()

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = env.bool("THOUSAND_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key()
SITE_URL = env.str("THOUSAND_SITE_URL", "").rstrip("/")
REDIS_URL = env.str("REDIS_URL", "")
EMAIL_URL = env.str("EMAIL_URL", "")
BOT_DELAY = env.float("THOUSAND_BOT_DELAY", 1.0)
RATED_GAMES_A_DAY = env.int("THOUSAND_RATED_GAMES_A_DAY", 10)

# Addresses

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
_listen_host = env.str("THOUSAND_LISTEN_HOST", "127.0.0.1")
if SITE_URL:
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
elif _listen_host in ("0.0.0.0", "::") and not EMAIL_URL:
    # A home network, where the machine goes by many names. A forged one could only end up in mail.
    ALLOWED_HOSTS = ["*"]
else:
    ALLOWED_HOSTS.append(_listen_host)

# Links in notices are made with no request to take an address from.
LINK_URL = SITE_URL or f"http://localhost:{env.int('THOUSAND_LISTEN_PORT', 8000)}"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
SESSION_COOKIE_AGE = 365 * 24 * 3600  # the cookie is all that a guest has
ALLAUTH_TRUSTED_PROXY_COUNT = env.int("THOUSAND_PROXIES", 0)
CSRF_FAILURE_VIEW = "thousand_site.views.form_expired"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Django

INSTALLED_APPS = [
    "thousand_site",
    "games",
    "ratings",
    "accounts",
    "allauth",
    "allauth.account",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",  # it knows the weak tags of compressed files
    "thousand_site.whole_files.whole_files",
    "csp.middleware.CSPMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.player_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "thousand_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_FILES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "thousand_site.look.look",
            ]
        },
    }
]
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 2**20  # so that a pasted record that is too large is told so
STATIC_URL = "/static/"
STATICFILES_DIRS = [_FILES / "static"]
SERVESTATIC_USE_FINDERS = True  # so there is no collectstatic step
SERVESTATIC_MAX_AGE = 0  # the modules import each other by plain names, and must never mix versions

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pl", "Polski"), ("ru", "Русский"), ("uk", "Українська")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}

# Accounts and mail

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "games.people.adapter.PlayerAdapter"
ACCOUNT_FORMS = {"login": "accounts.forms.SignInForm"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.VALIDATORS"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if EMAIL_URL else "none"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Thousand] "
ACCOUNT_DEFAULT_HTTP_PROTOCOL = urlsplit(SITE_URL).scheme or "http"
if env.str("THOUSAND_RATE_LIMITS", "on") == "off":
    ACCOUNT_RATE_LIMITS = False

globals().update(env.email_url_config(EMAIL_URL or "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("THOUSAND_MAIL_FROM", f"thousand@{urlsplit(SITE_URL).hostname or 'localhost'}")

# The server posts to an address that a browser gave it, so it must be one of the browser makers'.
PUSH_ADDRESS = (
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.notify\.windows\.com|[a-z0-9-]+\.push\.apple\.com)/[!-~]+"
)

# The two runtimes differ only below this line.

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any]
if env.str("DATABASE_URL", ""):
    _database = env.db_url_config(env.str("DATABASE_URL"))
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir() / "thousand.sqlite3"}
if "sqlite" in _database["ENGINE"]:
    # IMMEDIATE stands in for row locks, which SQLite does not have.
    _options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
else:
    _options = {"pool": {"min_size": 2, "max_size": 16, "timeout": 10}}
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": _database | {"OPTIONS": _options | _database.get("OPTIONS", {})}}

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # the sweep is the retry
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_POOL = "threads"  # prefork would close the database pool around every task
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # a limit makes a threaded worker idle until its next poll
CELERY_WORKER_TIMER_PRECISION = 0.05
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # keeps no file
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.sweep", "schedule": 1.0, "options": {"expires": 5}},
    "make_matches": {"task": "games.make_matches", "schedule": 2.0, "options": {"expires": 5}},
    "send_mail": {"task": "accounts.send_mail", "schedule": 10.0, "options": {"expires": 10}},
    "send_push": {"task": "accounts.send_push", "schedule": 5.0, "options": {"expires": 5}},
    "analyse": {"task": "games.analyse", "schedule": 1.0, "options": {"expires": 5}},
    "analyse_reported": {"task": "games.analyse_reported", "schedule": 60.0, "options": {"expires": 60}},
    "clean_up": {"task": "games.clean_up", "schedule": 3600.0},
}

CHANNEL_LAYERS: dict[str, Any]
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CHANNEL_LAYERS = {
        "default": {
            # The plain Redis layer drops idle sockets and bursts.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15}]},
        }
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
else:
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}
    CHANNEL_LAYERS = {"default": {"BACKEND": "thousand_site.layers.LocalChannelLayer"}}
