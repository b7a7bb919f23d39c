"""Set up an environment in .venv, then start the game or its tests. Needs only Python 3.11+.

python tools/run.py [ARGUMENTS]        start the game
python tools/run.py test [ARGUMENTS]   run the tests, with pytest's arguments
python tools/run.py build [ARGUMENTS]  build this system's downloads into dist/
python tools/run.py dev                only set up, with the linters and packaging tools too
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is where an older Python is told so
    sys.exit(f"Conquian Desktop needs Python 3.11 or later. This is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from conquian_desktop.desktop import system  # noqa: E402 - found through the line above

# The extras of pyproject.toml. Each includes those before it.
EXTRAS = ["", "test", "dev"]
WITHOUT_ASKING = {"apt-get": "-y", "dnf": "-y", "pacman": "--noconfirm", "zypper": "-y"}


class SetupError(Exception):
    """Set-up cannot go on; the message says why."""


def say(message: str) -> None:
    # Standard output belongs to the game's own commands.
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdout=sys.stderr).returncode == 0
    except OSError as error:
        say(f"{command[0]}: {error.strerror}")
        return False


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def agrees() -> bool:
    print("Install them now? [Y/n] ", end="", file=sys.stderr, flush=True)
    # The end of input has no newline, so it is not taken for Enter.
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install_packages(manager: str, packages: list[str]) -> bool:
    """Name system packages and install them, asking first unless root. False if not allowed to."""
    sudo = [] if is_root() else ["sudo"]
    command = [*sudo, *system.INSTALLERS[manager].split()]
    say(f"Some system packages are missing. This installs them:\n  {' '.join(command + packages)}")
    if not is_root() and not (can_ask() and agrees()):
        return False
    if manager == "apt-get":
        # A new system has no package lists. One unreachable source is no reason to stop.
        succeeds(*sudo, "apt-get", "update", "-qq")
        command.append("--no-install-recommends")
    if not succeeds(*command, WITHOUT_ASKING[manager], *packages):
        say("The packages could not be installed.")
    return True


def ensure_libraries(venv: Path, every_desktop: bool = False) -> None:
    """Offer Qt's missing system libraries. Some are optional, so going without is no error."""
    wanted = system.BASE_LIBRARIES | system.X11_LIBRARIES | system.SOUND_LIBRARIES
    if every_desktop or os.environ.get("WAYLAND_DISPLAY"):
        wanted |= system.WAYLAND_LIBRARIES
    missing = system.missing_libraries(wanted)
    if not missing:
        return
    manager = system.package_manager()
    names = ", ".join(missing)
    declined = venv / "declined-libraries.txt"
    if manager is None or read(declined) == names:
        say(f"Qt may need these system libraries, which are missing: {names}")
    elif not install_packages(manager, system.packages_for(missing, manager)) and can_ask():
        declined.write_text(names, encoding="utf-8")


def read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def python_in(venv: Path) -> Path:
    return venv / "Scripts" / "python.exe" if os.name == "nt" else venv / "bin" / "python"


def answer_of(python: Path, code: str) -> str:
    """What `code` prints, or "" if it or the interpreter is broken."""
    try:
        done = subprocess.run([python, "-I", "-c", code], capture_output=True)
    except OSError:
        return ""
    return done.stdout.decode("ascii", "replace").strip() if done.returncode == 0 else ""


def version_in(venv: Path) -> str:
    """The environment's Python version, or "" if it is not fit for the game."""
    return answer_of(
        python_in(venv),
        "import sys; v = sys.version_info[:2]; "
        "assert v >= (3, 11) and sys.prefix != sys.base_prefix; print(v)",
    )


def ensure_ensurepip() -> None:
    """Debian and Ubuntu ship the part of Python that makes environments separately."""
    if find_spec("ensurepip"):
        return
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    if system.package_manager() == "apt-get":
        install_packages("apt-get", [package])
    if not answer_of(Path(sys.executable), "import ensurepip; print(1)"):
        raise SetupError(
            f"This Python has no ensurepip module. On Debian and Ubuntu, install {package}."
        )


def ensure_venv(venv: Path) -> None:
    """Make the environment, or mend one that was interrupted or whose Python has gone."""
    sound = bool(version_in(venv))
    if sound and answer_of(python_in(venv), "import pip.__main__; print(1)"):
        return
    ensure_ensurepip()
    say(f"Making an environment in {venv}")
    for stamp in venv.glob("installed*.txt"):
        stamp.unlink()
    if sound:
        made = succeeds(python_in(venv), "-m", "ensurepip")
    else:
        # The interpreter behind any active environment, which may be the one being replaced.
        base = getattr(sys, "_base_executable", sys.executable)
        shutil.rmtree(venv, ignore_errors=True)
        made = succeeds(base, "-m", "venv", venv)
    if not made:
        raise SetupError(f"The environment in {venv} could not be made; the reason is above.")


def fingerprint(root: Path, venv: Path) -> str:
    """Changes when the dependencies or the Python change, or the folder moves."""
    parts = [(root / "pyproject.toml").read_bytes(), bytes(root), version_in(venv).encode()]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def ensure_project(root: Path, venv: Path, extra: str) -> None:
    stamps = [venv / f"installed{name and '-'}{name}.txt" for name in EXTRAS]
    level = EXTRAS.index(extra)
    if read(stamps[level]) == fingerprint(root, venv):
        return
    ensure_venv(venv)
    say("Installing the game and what it needs. The first time takes a few minutes.")
    target = f"{root}[{extra}]" if extra else str(root)
    pip = ["-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    if not succeeds(python_in(venv), *pip, "--editable", target):
        raise SetupError("The installation failed; the reason is above. Run this again to retry.")
    for stamp in stamps[: level + 1]:
        stamp.write_text(fingerprint(root, venv), encoding="utf-8")


def hand_over(program: Path, arguments: list[str]) -> int:
    if os.name == "nt":  # there, exec returns to the prompt at once and loses the exit code
        return subprocess.run([program, *arguments]).returncode
    return os.execv(program, [str(program), *arguments])


def main(arguments: list[str], root: Path = ROOT) -> int:
    command = arguments[0] if arguments else ""
    extra = "dev" if command == "build" else command if command in EXTRAS else ""
    venv = root / ".venv"
    try:
        ensure_project(root, venv, extra)
        if sys.platform == "linux":
            ensure_libraries(venv, every_desktop=extra == "dev")
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    if command == "dev":
        return 0
    if command == "build":
        if sys.platform == "linux" and shutil.which("micromamba"):
            return hand_over(root / "packaging" / "linux" / "build.sh", arguments[1:])
        return hand_over(python_in(venv), [str(root / "packaging" / "make.py"), *arguments[1:]])
    if command == "test":
        os.chdir(root)
        return hand_over(python_in(venv), ["-m", "pytest", "-n", "auto", *arguments[1:]])
    return hand_over(python_in(venv), ["-m", "conquian_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
