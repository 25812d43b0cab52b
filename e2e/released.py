"""The released version's site, built from git, for tests and benchmarks to compare against."""

import fcntl
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from e2e.harness import ROOT

COMMIT = "a152443"
SITE = ROOT / "build" / f"released-{COMMIT}"


def released_site():
    """The site's folder. The first call needs the history in git, and npm."""
    SITE.parent.mkdir(exist_ok=True)
    with SITE.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not SITE.exists():
            with TemporaryDirectory(dir=SITE.parent) as folder:
                _build(Path(folder)).rename(SITE)
    return SITE


def _build(folder):
    for command in (
        ["git", "-C", ROOT, "archive", "--output", folder / "source.tar", COMMIT],
        ["tar", "-xf", "source.tar"],
        ["npm", "ci", "--prefix", "web", "--no-audit", "--no-fund"],
        ["node", "web/build/site.mjs", "site"],
    ):
        subprocess.run(command, cwd=folder, check=True)
    return folder / "site"
