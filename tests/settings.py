"""The site's settings, kept away from any real database, Redis or mail server."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("THOUSAND_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SECRET_KEY"):
        del os.environ[name]
_data = os.environ["THOUSAND_DATA_DIR"] = tempfile.mkdtemp(prefix="thousand-tests-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
if url := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = url

from thousand_site.settings import *  # noqa: E402, F403
from thousand_site.settings import DATABASES  # noqa: E402

if not url:
    # A file, because threads sharing a database in memory do not wait for each other.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each test client would begin by indexing every static file
