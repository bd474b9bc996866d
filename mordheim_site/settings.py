"""Settings. Those a host may change come from the environment: see docs/hosting.md."""

import gc
import os
from contextlib import suppress
from datetime import timedelta
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from mordheim_site.mail_server import mail_settings
from mordheim_site.secret_key import stored_secret_key

env = environ.Env()


def whole_number(name: str, default: int, *, least: int) -> int:
    text = env.str(name, "") or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(text)


def web_address(name: str) -> str:
    text = env.str(name, "").rstrip("/")
    with suppress(ValueError):
        url = urlsplit(text)
        # Reading the port checks that it is a number.
        whole = url.scheme in {"http", "https"} and url.hostname and url.port != 0
        if not text or (whole and not url.path):
            return text
    raise ImproperlyConfigured(f"{name} must look like https://mordheim.example.org.")


BAD_DATABASE_URL = (
    "DATABASE_URL must look like postgres://user:password@host/name. "
    "In the password, write / as %2F, ? as %3F and # as %23."
)

HERE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package.
ASSETS = HERE / "_bundled" if (HERE / "_bundled").is_dir() else HERE.parent
# It has the API's docs page. As an installed app, it would load in a worker that serves no API.
NINJA = Path(str(distribution("django-ninja").locate_file("ninja")))

DATA_DIR = Path(
    env.str("MORDHEIM_DATA_DIR", "") or platformdirs.user_data_dir("mordheim", appauthor=False)
).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SQLITE_NAME = "mordheim.sqlite3"
ADDRESS_FILE = DATA_DIR / "address"
BACKUP_DIR = DATA_DIR / "backups"
BACKUPS_KEPT = whole_number("MORDHEIM_BACKUPS_KEPT", 14, least=1)

# Read directly, since django-environ gives a leading "$" a meaning.
SECRET_KEY = os.environ.get("MORDHEIM_SECRET_KEY") or stored_secret_key(DATA_DIR)
DEBUG = env.bool("MORDHEIM_DEBUG", False)

SITE_URL = web_address("MORDHEIM_URL")
site = urlsplit(SITE_URL)
if site.hostname:
    own_name = f"[{site.hostname}]" if ":" in site.hostname else site.hostname
    ALLOWED_HOSTS = [own_name, "localhost", "127.0.0.1", "[::1]"]
else:
    # A laptop's address changes with the network it joins.
    ALLOWED_HOSTS = ["*"]
# For a server that cannot see the address at which it is reached, as in a container.
PRINTED_URL = web_address("MORDHEIM_PRINTED_URL")
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
PROXIES = whole_number("MORDHEIM_PROXIES", int(site.scheme == "https"), least=0)
if site.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Over plain HTTP, browsers ignore this header and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

SENDS_MAIL = bool(os.environ.get("MORDHEIM_MAIL_URL"))
if SENDS_MAIL:
    vars().update(mail_settings(os.environ["MORDHEIM_MAIL_URL"], env.str("MORDHEIM_MAIL_FROM", "")))
# Takes the place of every chat service's own host.
CHAT_RELAY = web_address("MORDHEIM_CHAT_RELAY")

# Of each worker. None is started before it is needed.
THREADS = {"pages": 3, "saves": 3, "long jobs": 2}
# How long a save or a long job waits for each of these before the site says that it is busy.
SECONDS_FOR_A_THREAD = 10
SECONDS_FOR_A_LOCK = 5
# Of each campaign.
PICTURE_QUOTA = whole_number("MORDHEIM_PICTURE_QUOTA_MB", 50, least=0) * 2**20
# The archive of a campaign that has filled its quota must fit.
MAX_UPLOAD_SIZE = max(64 * 2**20, PICTURE_QUOTA * 5 // 4)
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 2**19
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
CSRF_FAILURE_VIEW = "mordheim_site.error_pages.stale_form"

INSTALLED_APPS = [
    "mordheim_site",
    "exchange",
    "chronicle",
    "club",
    "territories",
    "battles",
    "warbands",
    "scenarios",
    "injuries",
    "rulebook",
    "pictures",
    "campaigns",
    "axes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "mordheim_site.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "mordheim_site.middleware.response_headers",
    "mordheim_site.middleware.turn_away",
    "mordheim_site.middleware.api_routes",
    "mordheim_site.middleware.database_file",
    "mordheim_site.storage.save_watch.watch_saves",
    "mordheim_site.bad_input.RefuseBadInput",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "mordheim_site.middleware.LoginRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "mordheim_site.offline.mark_kept_pages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "mordheim_site.urls"
WSGI_APPLICATION = "mordheim_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates", NINJA / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "mordheim_site.form_renderer.FormRenderer"

database: dict[str, Any]
if env.str("DATABASE_URL", ""):
    try:
        database = env.db("DATABASE_URL")
    except ValueError:
        # The error's own words would show a part of the password.
        raise ImproperlyConfigured(BAD_DATABASE_URL) from None
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / SQLITE_NAME}
if database.get("ENGINE") == "django.db.backends.sqlite3":
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        # A writer queues for the lock at BEGIN, so it cannot fail half-way as "locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
        # Each thread has a connection, which by default would cache 2,000 kB of the file.
        "init_command": (
            "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA fullfsync=ON;"
            "PRAGMA cache_size=-400"
        ),
    }
# A password that begins with digits and a / reads as a port, and then as part of the name.
elif database.get("ENGINE") == "django.db.backends.postgresql" and "@" not in database["NAME"]:
    database["CONN_HEALTH_CHECKS"] = True
    database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    database["OPTIONS"]["pool"] = {
        "min_size": 2,
        # One more for the courier, which holds its own while a slow chat answers.
        "max_size": sum(THREADS.values()) + 1,
        # Short waits: say promptly that the database is gone, and notice promptly that it is back.
        "timeout": 5,
        "reconnect_timeout": 3,
    }
else:
    raise ImproperlyConfigured(BAD_DATABASE_URL)
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Each is a worker's own, and keyed by content, so nothing in one need expire. A sheet takes about
# 50 kB, a card 4 kB and a summary 0.5 kB.
IN_MEMORY = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "TIMEOUT": None}
CACHES = {
    "default": {**IN_MEMORY, "OPTIONS": {"MAX_ENTRIES": 30}},
    "template_fragments": {**IN_MEMORY, "LOCATION": "cards", "OPTIONS": {"MAX_ENTRIES": 300}},
    "summaries": {**IN_MEMORY, "LOCATION": "summaries", "OPTIONS": {"MAX_ENTRIES": 1200}},
}

AUTH_USER_MODEL = "campaigns.User"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "login"
OPEN_SIGN_UP = env.bool("MORDHEIM_OPEN_SIGN_UP", False)
# A club may meet only once a month.
SESSION_COOKIE_AGE = 180 * 24 * 3600
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# By name and address together, since a whole club shares one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["password1", "password2"]
AXES_USERNAME_CALLABLE = "mordheim_site.sign_in_throttle.username"
AXES_CLIENT_IP_CALLABLE = "mordheim_site.sign_in_throttle.client_address"
AXES_LOCKOUT_CALLABLE = "mordheim_site.error_pages.locked_out"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = env.str("MORDHEIM_TIME_ZONE", "") or "UTC"
try:
    ZoneInfo(TIME_ZONE)
except (KeyError, ValueError):
    raise ImproperlyConfigured("MORDHEIM_TIME_ZONE must look like Europe/Helsinki.") from None

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS / "static", NINJA / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "mordheim_site.static_files.StaticFiles"},
}
if DEBUG:
    STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["stderr"]},
    # It names the addresses that it calls, and a webhook's is a secret.
    "loggers": {"urllib3": {"level": "CRITICAL"}},
}

# The rules make many small values and few cycles. By default Python looks after every 700.
gc.set_threshold(10_000, 2)
