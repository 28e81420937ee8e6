"""Settings, all read from the environment. `docs/running.md` lists them."""

import django_stubs_ext

from thousand_site.settings.accounts import *
from thousand_site.settings.environment import *
from thousand_site.settings.features import *
from thousand_site.settings.pages import *
from thousand_site.settings.runtime import *
from thousand_site.settings.security import *

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[User] run
