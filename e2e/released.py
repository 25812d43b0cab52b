"""The released version's site, built from git, for tests and benchmarks to compare against."""

import subprocess

from e2e.editions import built_once
from e2e.harness import ROOT

COMMIT = "a152443"


def released_site():
    """The site's folder. Building it takes git's history, so `make test` never asks for it."""
    return built_once(ROOT / "build" / f"released-{COMMIT}", _build)


def _build(folder):
    archive = ["git", "-C", ROOT, "archive", "--output", folder / "source.tar", COMMIT]
    if subprocess.run(archive, check=False).returncode:
        raise LookupError(f"This clone lacks the release, {COMMIT}. Run `git fetch --unshallow`.")
    for command in (
        ["tar", "-xf", "source.tar"],
        ["npm", "ci", "--prefix", "web", "--no-audit", "--no-fund"],
        ["node", "web/build/site.mjs", "site"],
    ):
        subprocess.run(command, cwd=folder, check=True)
