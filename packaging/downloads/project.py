"""The project's names and folders, as every system's build needs them."""

import subprocess
import tomllib
from pathlib import Path

from conquian_desktop import __version__
from conquian_desktop.desktop import licences
from conquian_desktop.storage import records

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build" / "bundle"
DIST = ROOT / "dist"

_ABOUT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION = __version__
NAME = _ABOUT["name"]
SUMMARY = _ABOUT["description"]
AUTHORS = _ABOUT["authors"][0]["name"]
TITLE = "Conquian Desktop"
COMMAND = "conquian"
RECORD_SUFFIX, RECORD_TYPE = records.SUFFIX, "application/x-conquian"
# Systems want a reversed domain name. With its underscore, this one can be nobody's.
IDENTIFIER = "app.conquian_desktop.Conquian"
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)
FOLDER = BUILD / NAME  # the one-folder build
NOTICES = BUILD / licences.BUNDLED


class BuildError(Exception):
    """The build cannot go on; the message says why."""


def download(ending: str) -> Path:
    return DIST / f"{NAME}-{VERSION}-{ending}"


def run(*command: str | Path, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
