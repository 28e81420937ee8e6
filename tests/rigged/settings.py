from thousand_site.settings import *  # noqa: F403
from thousand_site.settings import INSTALLED_APPS as _USUAL

INSTALLED_APPS = [*_USUAL, "tests.rigged"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
