"""The .deb: the one-folder build under /usr/lib, with a command, a menu entry and icons."""

import filecmp
import os
import re
import shutil
import time
from html import escape
from pathlib import Path
from string import Template

from downloads import icons, project
from downloads.oldest_linux import is_binary
from downloads.project import BUILD, COMMAND, DIST, FOLDER, NAME, NOTICES, PACKAGING, VERSION, run

# Qt loads these when it can, and the game plays on without them.
_SOUND = re.compile(r"Qt6?(Multimedia|Network)")
GTK_THEME = "libqgtk3.so"


def _news() -> str:
    """The bold words of the list of what is new, for a software centre."""
    text = (project.ROOT / "docs" / "whats-new.md").read_text(encoding="utf-8")
    points = re.findall(r"^- \*\*(.+?)\.?\*\*", text, re.MULTILINE)
    return f"<ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>"


def filled(template: str, **more: object) -> bytes:
    """A file of packaging/linux, with the project's names and version in it."""
    text = (PACKAGING / "linux" / template).read_text(encoding="utf-8")
    moment = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    values = {**vars(project), "DATE": time.strftime("%Y-%m-%d", moment), "NEWS": _news(), **more}
    return Template(text).substitute(values).encode()


def shared_files() -> dict[str, bytes]:
    """By their places under /usr/share."""
    return {
        f"applications/{NAME}.desktop": filled("conquian.desktop"),
        f"metainfo/{project.IDENTIFIER}.metainfo.xml": filled("metainfo.xml"),
        f"mime/packages/{NAME}.xml": filled("mime.xml"),
        f"icons/hicolor/scalable/apps/{NAME}.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{NAME}.png": icons.png(n) for n in icons.SIZES},
    }


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def write_shared_files(share: Path) -> None:
    for place, data in shared_files().items():
        _write(share / place, data)


def _is_packaged(library: Path) -> bool:
    """The archive must carry these, but a package can depend on them and get their updates."""
    own = library.is_symlink() or library.name.startswith("libpython")
    return not own and any(
        filecmp.cmp(library, theirs, shallow=False)
        for theirs in Path("/usr/lib").glob(f"*-linux-*/{library.name}")
    )


def _dependencies(stage: Path, files: list[Path]) -> dict[str, str]:
    """What the programs and libraries really link to, less what they bring along."""
    programs = [file for file in files if is_binary(file)]
    arguments = [f"-l{folder}" for folder in sorted({file.parent for file in programs})]
    for file in programs:
        if file.name != GTK_THEME:
            arguments += ["-dRecommends" if _SOUND.search(file.name) else "-dDepends", f"-e{file}"]
    _write(
        stage.parent / "control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n".encode()
    )
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-x{NAME}"]
    found = run("dpkg-shlibdeps", *options, *arguments, cwd=stage.parent.parent)
    fields = re.findall(r"shlibs:(\w+)=(.*)", found)
    return {field.upper(): without_builders_versions(value) for field, value in fields}


def without_builders_versions(packages: str) -> str:
    """Some packages claim that nothing older than the builder's copy will do, as libzstd1 does.

    That would shut out Ubuntu 22.04. A system with the C and C++ libraries that Qt needs has the
    rest new enough.
    """
    return ", ".join(
        package if package.startswith(("libc6 ", "libstdc++6 ")) else package.split()[0]
        for package in packages.split(", ")
    )


def package(level: int) -> Path:
    stage = BUILD / "debian" / NAME  # where dpkg-shlibdeps looks for a package's own libraries
    usr = stage / "usr"
    shutil.copytree(FOLDER, usr / "lib" / NAME, symlinks=True)
    for library in (usr / "lib" / NAME / "_internal").glob("lib*.so*"):
        if _is_packaged(library):
            library.unlink()
    for folder in (usr / "bin", stage / "DEBIAN"):
        folder.mkdir()
    (usr / "bin" / COMMAND).symlink_to(f"../lib/{NAME}/{COMMAND}")
    write_shared_files(usr / "share")
    _write(usr / "share" / "doc" / NAME / "copyright", NOTICES.read_bytes())
    files = [file for file in sorted(usr.rglob("*")) if file.is_file() and not file.is_symlink()]
    architecture = run("dpkg", "--print-architecture").strip()
    control = filled(
        "control",
        ARCHITECTURE=architecture,
        KILOBYTES=sum(file.stat().st_size for file in files) // 1024,
        **_dependencies(stage, files),
    )
    _write(stage / "DEBIAN" / "control", control)
    sums = run("md5sum", *(file.relative_to(stage) for file in files), cwd=stage)
    _write(stage / "DEBIAN" / "md5sums", sums.encode())
    deb = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", stage, deb)
    return deb
