"""Settings. Those a host may change come from the environment: see docs/hosting.md."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
import platformdirs

from mordheim_site.secret_key import stored_secret_key

env = environ.Env()

HERE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package.
ASSETS = HERE / "_bundled" if (HERE / "_bundled").is_dir() else HERE.parent

DATA_DIR = Path(
    env.str("MORDHEIM_DATA_DIR", "") or platformdirs.user_data_dir("mordheim", appauthor=False)
).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("MORDHEIM_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
DEBUG = env.bool("MORDHEIM_DEBUG", False)
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "mordheim_site",
    "battles",
    "warbands",
    "scenarios",
    "injuries",
    "campaigns",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "ninja",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "mordheim_site.middleware.response_headers",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "mordheim_site.urls"
WSGI_APPLICATION = "mordheim_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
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
    database = env.db("DATABASE_URL")
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "mordheim.sqlite3"}
if database["ENGINE"] == "django.db.backends.sqlite3":
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        # A writer queues for the lock at BEGIN, so it cannot fail half-way as "locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL",
    }
else:
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 4}
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaigns.User"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "login"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = env.str("MORDHEIM_TIME_ZONE", "UTC")

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}
if DEBUG:
    STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "loggers": {"django": {"handlers": ["stderr"]}, "mordheim_site": {"handlers": ["stderr"]}},
}

# Lets annotations such as ModelForm[Campaign] be evaluated.
django_stubs_ext.monkeypatch()
