import json
import re
import subprocess
import sys
import zipfile

import httpx

from tests.servers import Site
from thousand_site.translations import ROOT


def test_a_wheel_serves_its_own_pages_scripts_and_translations_without_gettext(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    installed = tmp_path / "installed"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    site = Site(tmp_path, PYTHONPATH=str(installed), PATH="")
    with site, httpx.Client(base_url=site.url, headers={"Accept-Language": "uk"}) as browser:
        assert f"{installed}/" in site.manage("findstatic", "js/site.js")
        page = browser.get("/rules/").text
        assert "прикуп" in page
        scripts = [
            browser.get(url).raise_for_status().text for url in re.findall(r'<script[^>]* src="(.*?)"', page)
        ]
    assert any(json.dumps("Без козиря") in script for script in scripts)
