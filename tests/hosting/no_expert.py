"""For sites whose tests meet no expert bot, which takes seconds to load and on a new path half a minute."""

import os

# The process that would compile it only waits for the site to end.
_AT_START_UP = """
import os, sys, time
if "games.bots.precompile" in sys.orig_argv:
    site = os.getppid()
    while os.getppid() == site != 1:
        time.sleep(0.2)
    os._exit(0)
"""


def spare_the_expert(site):
    folder = site.log.parent / "start-up"
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(_AT_START_UP)
    site.env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(folder), site.env.get("PYTHONPATH")]))
    return site
