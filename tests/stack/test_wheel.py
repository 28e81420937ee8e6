"""Installing into an environment of its own. This fetches packages, or finds them cached."""

import filecmp
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

from tests.hosting.no_expert import spare_the_expert
from tests.servers import Site, program
from tests.source import PACKAGES
from tests.stack.remote import Remote, play
from thousand_site.translations import ROOT


def run(*command, cwd=ROOT, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}")
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = [program("git"), f"--git-dir={folder}", f"--work-tree={ROOT}"]
    run(program("git"), "init", "--bare", folder)
    run(*git, "add", "--all")
    tree = run(*git, "write-tree").strip()
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(
        *git,
        "update-ref",
        "HEAD",
        run(*git, *author, "commit-tree", "--no-gpg-sign", "-m", "Now", tree).strip(),
    )
    return f"git+{folder.as_uri()}"


class InstalledSite(Site):
    """It is told nothing of the checkout, and finds no other program, such as gettext."""

    def __init__(self, folder, source):
        super().__init__(folder)
        self.home = folder / "environment"
        uv, pins = find_uv_bin(), ROOT / "constraints.txt"
        run(uv, "venv", "--python", sys.executable, self.home, cwd=folder)
        run(uv, "pip", "install", "--python", self.home, "--constraint", pins, source, cwd=folder)
        [self.packages] = self.home.glob("lib/*/site-packages")
        self.env = {name: value for name, value in self.env.items() if name.startswith("THOUSAND_")}
        self.env |= {"HOME": str(folder), "PATH": ""}
        spare_the_expert(self)
        borrow_bytecode(self.packages)

    def _run(self, log, *arguments):
        command = [self.home / "bin/thousand", *arguments]
        self.processes.append(subprocess.Popen(command, env=self.env, cwd=self.home, stdout=log, stderr=log))
        return self.processes[-1]


def borrow_bytecode(packages):
    """uv installs none, and compiling it takes seconds. Python ignores any that does not fit its source."""
    ours = Path(sysconfig.get_path("purelib"))
    for cache in ours.glob("*/**/__pycache__"):
        if (theirs := packages / cache.relative_to(ours)).parent.is_dir():
            shutil.copytree(cache, theirs, dirs_exist_ok=True)


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if not any(part.startswith((".", "__pycache__")) for part in path.parts)}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    return InstalledSite(folder, git_url(folder / "source"))


def test_a_built_wheel_holds_just_what_an_install_from_git_has(site, tmp_path):
    with ZipFile(wheel(tmp_path)) as built:
        built.extractall(unpacked := tmp_path / "unpacked")
    [about] = unpacked.glob("*.dist-info")
    compared = [Path(about.name, name) for name in ("METADATA", "entry_points.txt")]
    for package in PACKAGES:
        assert files_in(unpacked / package) == files_in(site.packages / package)
        compared += [package / path for path in files_in(unpacked / package)]
    assert filecmp.cmpfiles(unpacked, site.packages, compared, shallow=False)[1:] == ([], [])


def test_a_clean_install_plays_with_its_own_templates_scripts_and_translations(site):
    assert not (site.packages / "pytest").exists()
    for package in PACKAGES:
        assert files_in(site.packages / package) >= files_in(ROOT / package)
    for folder in ("static", "templates"):
        assert files_in(site.packages / "thousand_site" / folder) == files_in(ROOT / folder)

    with site:
        guest = Remote(site)
        guest.http.headers["Accept-Language"] = "uk"
        assert "прикуп" in guest.http.get("/rules/").text
        table = guest.post("/play/", preset="polish", players=2, level="easy")
        linked = re.findall(r'(?:src|href)="(/static/[^"#]*|/words\.js[^"]*)', guest.http.get(table).text)
        files = [guest.http.get(url).raise_for_status().text for url in linked]
        assert any(json.dumps("Без козиря") in file for file in files)
        with guest.open(table) as socket:
            assert play(socket, until=lambda view: view["last_result"])["view"]["last_result"]
