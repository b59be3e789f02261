"""`python -m tests.browser.seeded_app FOLDER` builds the offline app with the same luck at every table.

It is built from a copy of the package that has `app_hooks.py` added, so the product needs no way to be seeded.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rainbowcards.offline.building import archives
from rainbowcards.offline.building.folder import build

ADDED = (Path(__file__).parents[1] / "seeded.py", Path(__file__).with_name("app_hooks.py"))


def build_seeded(folder):
    with TemporaryDirectory() as temporary:
        package = Path(temporary) / archives.PACKAGE.name
        shutil.copytree(archives.PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
        for file in ADDED:
            shutil.copy(file, package)
        with (package / "offline" / "worker.py").open("a", encoding="utf-8") as worker:
            worker.write("\nimport rainbowcards.app_hooks\n")
        with patch.object(archives, "PACKAGE", package):
            build(folder, pause=0)


if __name__ == "__main__":
    build_seeded(Path(sys.argv[1]))
