"""Every setting, read from the environment. docs/settings.md describes the variables."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import rest_framework
from platformdirs import user_data_path

from wordle_site import environment

# Lets annotations such as ModelAdmin[Word] stand at run time.
django_stubs_ext.monkeypatch()

_PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and fixtures/ inside this package; a checkout, beside it.
_IN_CHECKOUT = not (_PACKAGE_DIR / "templates").is_dir()
BASE_DIR = _PACKAGE_DIR.parent if _IN_CHECKOUT else _PACKAGE_DIR

DATA_DIR = environment.data_dir(
    "WORDLE_DATA_DIR", BASE_DIR / ".data" if _IN_CHECKOUT else user_data_path("wordle")
)
DEBUG = environment.flag("WORDLE_DEBUG")
SECRET_KEY = environment.secret_key("WORDLE_SECRET_KEY", DATA_DIR / "secret-key")
SITE_NAME = environment.text("WORDLE_SITE_NAME", "Wordle")
TIME_ZONE = environment.time_zone("WORDLE_TIME_ZONE")
NEW_SITE_LANGUAGE = environment.language("WORDLE_LANGUAGE")
DAILY_LENGTHS = environment.lengths("WORDLE_DAILY_LENGTHS")
PROXY_COUNT = environment.count("WORDLE_PROXY_COUNT", 0)
RATE_LIMIT = environment.count("WORDLE_RATE_LIMIT", 3000)
SAVES_MB = environment.count("WORDLE_SAVES_MB", 500)
DATABASES = {"default": environment.database("WORDLE_DATABASE_URL", DATA_DIR / "wordle.sqlite3")}
CACHES = {"default": environment.cache("WORDLE_CACHE_URL")}

_url = environment.public_url("WORDLE_URL")
PUBLIC_URL = f"{_url.geturl()}/" if _url else None
SUB_PATH = _url.path if _url else ""
HTTPS = _url is not None and _url.scheme == "https"

# Loopback stays allowed for health checks. `serve` names the host that it binds.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.text("_WORDLE_BOUND_HOST").split()]
if _url:
    ALLOWED_HOSTS.append(_url.netloc.removesuffix(f":{_url.port}"))
    CSRF_TRUSTED_ORIGINS = [f"{_url.scheme}://{_url.netloc}"]
FORCE_SCRIPT_NAME = SUB_PATH or None
# Under Django's usual names, another site's cookies on this host would stand in for ours.
SESSION_COOKIE_NAME = "wordle_session"
CSRF_COOKIE_NAME = "wordle_csrf"
LANGUAGE_COOKIE_NAME = "wordle_language"
LANGUAGE_COOKIE_AGE = int(timedelta(days=365).total_seconds())
LANGUAGE_COOKIE_HTTPONLY, LANGUAGE_COOKIE_SAMESITE = True, "Lax"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = f"{SUB_PATH}/admin/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
if HTTPS and PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if HTTPS:
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    # HSTS binds a whole host, so a game on one path of it leaves that to the host's owner.
    # Subdomains and preloading are always for the domain's owner to decide.
    SECURE_HSTS_SECONDS = 0 if SUB_PATH else int(timedelta(days=365).total_seconds())
    SILENCED_SYSTEM_CHECKS = ["security.W004"] if SUB_PATH else ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "wordle_site",
    "game",
    "codes",
    "saves",
    "members",
    "races",
    "wordle_site.admin_config.WordleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    # Not rest_framework: its app holds only the browsable API's templates and static files.
]

MIDDLEWARE = [
    "wordle_site.middleware.security.check_host",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "wordle_site.middleware.editions.EditionMiddleware",
    "wordle_site.middleware.api.ApiMiddleware",
    # API requests stop above: they need no session, cookie or user.
    "wordle_site.middleware.errors.OutageMiddleware",
    "wordle_site.middleware.security.limit_sign_ins",
    "wordle_site.middleware.security.BodySizeMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "wordle_site.middleware.editions.set_admin_edition",
]

ROOT_URLCONF = "wordle_site.urls"
WSGI_APPLICATION = "wordle_site.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FIXTURE_DIRS = [BASE_DIR / "fixtures"]
SERIALIZATION_MODULES = {"json": "game.dumps"}
LANGUAGE_CODE = "en-gb"
# The admin's, each as it names itself. A curator's browser chooses, and the edition for a player.
LANGUAGES = [
    ("de", "Deutsch"),
    ("en-gb", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("nl", "Nederlands"),
    ("pt-br", "Português"),
    ("ru", "Русский"),
]
LOCALE_PATHS = [BASE_DIR / "locale", Path(rest_framework.__file__).with_name("locale")]
# How often each worker looks for a post that is due.
CHAT_CHECK_SECONDS = 15.0
# For word lists. The API has a far smaller limit of its own.
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024
# The default storage would set a cookie outside the admin's path.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # APP_DIRS finds a wheel's. Found twice, a template that extends its own name repeats.
        "DIRS": [BASE_DIR / "templates"] if _IN_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n"],
        },
    }
]

STATIC_URL = f"{SUB_PATH}/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "wordle_site.staticfiles.Storage"},
}

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "game.admin.access.EditionBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ["UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword"]
]
# By name and address together, so that a pupil cannot lock out a whole school's teachers.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "api.limits.client_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_CALLABLE = "game.admin.accounts.lockout.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS: list[str] = []  # So that the log says who is locked out.
AXES_ENABLE_ADMIN = False

# These shape the OpenAPI schema alone. Requests go through `api.endpoints`.
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": f"{SITE_NAME} API",
    "VERSION": "1",
    "SERVERS": [{"url": SUB_PATH}] if SUB_PATH else [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "logging.Formatter" if DEBUG else "wordle_site.logs.DiscreetFormatter",
            "fmt": "[%(asctime)s] %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain"},
        "nowhere": {"class": "logging.NullHandler"},
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A 4xx is the client's mistake, and a flood of them would bury real errors.
        "django.request": {"level": "ERROR"},
        # These can quote a chat's address, which is a secret.
        "urllib3": {"handlers": ["nowhere"], "propagate": False},
        # Only its debug lines, which `members.chat` reads, say whether a failed post was sent.
        "apprise": {"handlers": ["nowhere"], "propagate": False, "level": "DEBUG"},
    },
}
