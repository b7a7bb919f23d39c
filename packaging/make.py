"""Build this system's downloads into dist/. `python tools/run.py build` sets up and runs this."""

import argparse
import os
import shutil
import sys
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from downloads import icons
from downloads.project import BUILD, DIST, PACKAGING, BuildError

SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
LARGEST = 50  # MB


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    parser.add_argument("--bundle-only", action="store_true", help="stop at build/bundle")
    parser.add_argument(
        "--this-system", action="store_true", help="on Linux, allow a newer glibc than Qt needs"
    )
    given = parser.parse_args()
    if sys.platform not in SYSTEMS:
        raise BuildError(f"There are no downloads for {sys.platform}.")
    name = SYSTEMS[sys.platform]
    system = import_module(f"downloads.{name}")
    for tool, advice in system.TOOLS.items():
        if not given.bundle_only and not shutil.which(tool):
            raise BuildError(f"The build needs {tool}: {advice}.")

    from PyInstaller.__main__ import run as pyinstaller

    os.umask(0o022)  # whoever installs it, everybody may run it
    shutil.rmtree(BUILD, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    icons.write_all()
    spec = PACKAGING / name / "conquian.spec"
    folders = [f"--distpath={BUILD}", f"--workpath={BUILD / 'work'}"]
    pyinstaller([str(spec), "--noconfirm", "--log-level=WARN", *folders])
    if name == "linux" and not given.this_system:
        system.check_floor()
    for download in () if given.bundle_only else system.package(given.quick):
        size = download.stat().st_size / 1e6
        print(f"{download}  {size:.1f} MB")
        if size >= LARGEST and not given.quick:
            print(f"That is over the aim of {LARGEST} MB.", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
