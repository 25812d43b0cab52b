"""Builds the site from a copy of the source with a change in it."""

import shutil
import subprocess

from e2e.harness import ROOT

SECOND_EDITION = 'import js; js.document.documentElement.dataset.edition = "second"'


def edition(page):
    return page.locator("html").get_attribute("data-edition") or "first"


def build_edition(folder, added_python):
    """Build with `added_python` at the end of web/main.py, and return the site's folder."""
    skip = shutil.ignore_patterns("node_modules", "__pycache__")
    for package in ("ginrummy", "web"):
        shutil.copytree(ROOT / package, folder / package, ignore=skip)
    for shared in ("LICENSE", "build", "web/node_modules"):
        (folder / shared).symlink_to(ROOT / shared)
    with (folder / "web/main.py").open("a") as main:
        main.write(f"\n{added_python}\n")
    subprocess.run(["node", folder / "web/build/site.mjs", folder / "site"], check=True)
    return folder / "site"
