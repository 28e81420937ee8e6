"""What the other settings, and the site's own code, are told by the operator."""

from thousand_site.runtime.data_dir import secret_key
from thousand_site.settings.reading import Environment, earlier_keys, live_hour, redis_url, site_url

env = Environment()

DEBUG = env.bool("THOUSAND_DEBUG", False)
SITE_URL = site_url(env.str("THOUSAND_SITE_URL", ""))
REDIS_URL = redis_url(env.str("REDIS_URL", ""))
if REDIS_URL and not env.str("SECRET_KEY", ""):
    raise SystemExit(
        "thousand: with REDIS_URL, set SECRET_KEY to the same long random text for every process.\n"
        "A site that ran without it has its key in the file secret_key in THOUSAND_DATA_DIR."
    )
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key()
SECRET_KEY_FALLBACKS = earlier_keys(SECRET_KEY)
EMAIL_URL = env.str("EMAIL_URL", "")
BOT_DELAY = env.float("THOUSAND_BOT_DELAY", 1.0)
RATED_GAMES_A_DAY = env.int("THOUSAND_RATED_GAMES_A_DAY", 10)
PUZZLE_STOCK = env.int("THOUSAND_PUZZLE_STOCK", 30)
env.int("THOUSAND_NICENESS", 0)  # only to refuse a bad one: `bots/processes/priority.py` reads it
LIVE_HOUR = live_hour(env.str("THOUSAND_LIVE_HOUR", ""))
RATE_LIMITS = env.str("THOUSAND_RATE_LIMITS", "on") != "off"
