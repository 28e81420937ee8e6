"""What a first visit to a table downloads: `python -m tests.bench.page_weight`."""

import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.player import PHONE, Player
from tests.servers import Site, program


def weigh(browser, site, language):
    """Bytes on the wire for each address, headers included, in a browser with nothing but the cookies."""
    seated = Player(browser, site)
    table = seated.send("/play/")
    cold = Player(browser, site, locale=language, storage_state=seated.context.storage_state(), **PHONE)
    finished = []
    cold.context.on("requestfinished", lambda request: finished.append(request))
    cold.page.goto(table, wait_until="networkidle")
    cold.wait_for_cards()
    # A browser without a window skips these, and reports the worker's script unreliably.
    extras = ["/worker.js", "/manifest.webmanifest", "/static/img/logo.svg", "/static/img/icon-192.png"]
    weights = Counter({url: len(cold.context.request.get(url).body()) for url in extras})
    for request in finished:
        if not request.url.endswith("/worker.js"):
            sizes = request.sizes()
            weights[request.url] += sizes["responseBodySize"] + sizes["responseHeadersSize"]
    for player in (seated, cold):
        player.context.close()
    return weights


def main():
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium", "chromium-browser"))
        print("| language | files | KB |\n| --- | --- | --- |")
        for language in ("en", "pl", "ru", "uk"):
            weights = weigh(browser, site, language)
            print(f"| {language} | {len(weights)} | {sum(weights.values()) / 1000:.0f} |")


if __name__ == "__main__":
    main()
