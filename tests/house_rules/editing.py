"""Filling in the editor as a browser would."""

from html.parser import HTMLParser

from games.house_rules.models import RuleSet
from tests.cast import text


class _Filled(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select = {}, None

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self.select = found["name"]
        elif tag == "option" and "selected" in found:
            self.values[self.select] = found["value"]
        elif tag == "input" and "name" in found and (found.get("type") != "radio" or "checked" in found):
            self.values[found["name"]] = found.get("value") or ""


def filled(response):
    """What the page's form would send, untouched."""
    parser = _Filled()
    parser.feed(text(response).split("<main")[1].split("</main>")[0])
    return {name: value for name, value in parser.values.items() if name != "csrfmiddlewaretoken"}


def submit(client, url="/house-rules/new/", **typed):
    return client.post(url, filled(client.get(url)) | {"name": "Ours"} | typed)


def saved(client, url="/house-rules/new/", **typed):
    response = submit(client, url, **typed)
    assert response.status_code == 302, response.context["form"].errors
    return RuleSet.objects.get(pk=response.url.split("/")[2])
