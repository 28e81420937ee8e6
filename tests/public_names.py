"""The names that programs may rely on. `python -m tests.public_names` prints this version's."""

import ast
import os
import pkgutil
from pathlib import Path

import django


def public_names():
    from games import engine
    from tests.security.world import routes
    from thousand_site.celery import app

    app.loader.import_default_modules()
    names = {f"route {route}" for route in routes() if not route.startswith("admin/")}
    names |= {f"task {name}" for name in app.tasks if not name.startswith("celery.")}
    for module in pkgutil.iter_modules(engine.__path__):
        tree = ast.parse(Path(engine.__path__[0], f"{module.name}.py").read_bytes())
        names |= {f"name games.engine.{module.name}:{name}" for name in _defined(tree)}
    return names | {
        "name games.bots.levels:choose",
        "name thousand_site.asgi:application",
        "name thousand_site.settings:DATABASES",
    }


def _defined(scope):
    for node in scope.body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        for name in (getattr(target, "id", None) or getattr(target, "name", "") for target in targets):
            if name and not name.startswith("_"):
                yield name


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(*sorted(public_names()), sep="\n")
