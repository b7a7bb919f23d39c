"""The AppImage: our own runtime, followed by the one-folder build as a SquashFS image."""

import platform
import shutil
from pathlib import Path

from downloads import debian, icons
from downloads.project import BUILD, COMMAND, FOLDER, NAME, PACKAGING, BuildError, download, run

RUNTIME = BUILD / "appimage-runtime"
# Linked into the runtime, so that it needs no FUSE library on the player's system.
LINKED = ("libsquashfuse_ll.a", "libfuse3.a")
# The image is compressed with xz, so squashfuse's other decompressors are never called.
_UNCALLED = "LZ4_decompress_safe ZSTD_decompress ZSTD_isError lzo1x_decompress_safe uncompress"
_MAGIC_PLACE, _MAGIC = 8, b"AI\x02"


def compile_runtime() -> None:
    if not all(any(Path("/usr/lib").glob(f"*/{name}")) for name in (*LINKED, "liblzma.so")):
        raise BuildError(
            "The build needs these packages: libfuse3-dev liblzma-dev libsquashfuse-dev"
        )
    source = PACKAGING / "linux" / "runtime.c"
    flags = ["-std=gnu2x", "-Os", "-s", "-Wall", "-Werror", "-D_FILE_OFFSET_BITS=64"]
    libraries = [*(f"-l:{name}" for name in LINKED), "-llzma", "-pthread"]
    stubs = [f"-Wl,--defsym={name}=0" for name in _UNCALLED.split()]
    run("gcc", *flags, "-I/usr/include/fuse3", "-no-pie", source, *libraries, *stubs, "-o", RUNTIME)


def _app_folder() -> Path:
    folder = BUILD / "AppDir"
    shutil.copytree(FOLDER, folder / "usr" / "lib" / NAME, symlinks=True)
    debian.write_shared_files(folder / "usr" / "share")
    (folder / "AppRun").symlink_to(f"usr/lib/{NAME}/{COMMAND}")
    (folder / f"{NAME}.desktop").write_bytes(debian.filled("conquian.desktop"))
    for name in (f"{NAME}.png", ".DirIcon"):
        (folder / name).write_bytes(icons.png(256))
    return folder


def package(quick: bool) -> Path:
    image, appimage = BUILD / "image.squashfs", download(f"linux-{platform.machine()}.AppImage")
    processor = ["-Xbcj", "x86"] if platform.machine() == "x86_64" else []
    compression = ["-noD", "-noF"] if quick else processor
    options = ["-comp", "xz", "-b", "1M", "-all-root", "-no-xattrs", "-noappend", *compression]
    run("mksquashfs", _app_folder(), image, *options)
    runtime = bytearray(RUNTIME.read_bytes())
    runtime[_MAGIC_PLACE : _MAGIC_PLACE + len(_MAGIC)] = _MAGIC
    appimage.write_bytes(runtime + image.read_bytes())
    appimage.chmod(0o755)
    return appimage
