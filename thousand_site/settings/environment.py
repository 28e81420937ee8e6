"""What the other settings, and the site's own code, are told by the operator."""

import environ

from thousand_site.data_dir import secret_key

env = environ.Env()

DEBUG = env.bool("THOUSAND_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key()
SITE_URL = env.str("THOUSAND_SITE_URL", "").rstrip("/")
REDIS_URL = env.str("REDIS_URL", "")
EMAIL_URL = env.str("EMAIL_URL", "")
BOT_DELAY = env.float("THOUSAND_BOT_DELAY", 1.0)
RATED_GAMES_A_DAY = env.int("THOUSAND_RATED_GAMES_A_DAY", 10)
RATE_LIMITS = env.str("THOUSAND_RATE_LIMITS", "on") != "off"
