"""Which hosts, proxies and origins are believed."""

from ipaddress import ip_network
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from thousand_site.settings.environment import EMAIL_URL, RATE_LIMITS, SITE_URL, env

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
PROXIES = env.int("THOUSAND_PROXIES", 0)
_NEARBY = ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1", "fc00::/7"]
try:
    TRUSTED_PROXIES = [
        ip_network(network.strip()) for network in env.list("THOUSAND_TRUSTED_PROXIES", default=[]) or _NEARBY
    ]
except ValueError as error:
    raise SystemExit(f"thousand: THOUSAND_TRUSTED_PROXIES: {error}") from None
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
if not RATE_LIMITS:
    ACCOUNT_RATE_LIMITS = False
