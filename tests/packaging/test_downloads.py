import plistlib
import shutil
import struct
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from PySide6.QtCore import qVersion
from PySide6.QtGui import QImageReader

from conquian_desktop import __version__, app, folders
from conquian_desktop.desktop import licences
from downloads import debian, icons, macos, oldest_linux, project, windows


def sizes_read_by_qt(file):
    reader, sizes = QImageReader(str(file)), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        sizes.append(reader.read().width())
    return sorted(sizes)


def test_the_icon_files_hold_every_size(qapp, tmp_path):
    (tmp_path / "game.ico").write_bytes(icons.ico())
    (tmp_path / "game.icns").write_bytes(icons.icns())
    assert sizes_read_by_qt(tmp_path / "game.ico") == [16, 24, 32, 48, 64, 128, 256]
    assert sizes_read_by_qt(tmp_path / "game.icns") == [32, 64, 128, 256, 256, 512, 512, 1024]


def test_the_version_is_stated_once():
    files = [project.ROOT / "pyproject.toml", *project.PACKAGING.rglob("*.*")]
    sources = [file for file in files if file.suffix != ".pyc"]
    assert [file for file in sources if __version__.encode() in file.read_bytes()] == []
    assert f'<release version="{__version__}"'.encode() in debian.filled("metainfo.xml")


def test_the_desktop_entry_is_the_one_that_the_window_names():
    files = debian.shared_files()
    assert f"Icon={app.APP_ID}\n".encode() in files[f"applications/{app.APP_ID}.desktop"]
    assert f"icons/hicolor/48x48/apps/{app.APP_ID}.png" in files


def mac_library(file, major, minor):
    """A Mach-O header with one load command, which gives the oldest system."""
    command = struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)
    file.write_bytes(struct.pack("<8I", 0xFEEDFACF, 0x100000C, 0, 6, 1, 24, 0, 0) + command)
    return str(file)


def test_the_macos_property_list(tmp_path):
    versions = (11, 0), (14, 4), (13, 5)
    binaries = [mac_library(tmp_path / f"{major}.dylib", major, minor) for major, minor in versions]
    binaries.append(mac_library(tmp_path / "QtCore.abi3.so", 26, 0))
    plist = plistlib.loads(plistlib.dumps(macos.info_plist(binaries)))
    assert plist["NSHighResolutionCapable"] is True
    assert plist["CFBundleLocalizations"] == ["en", "es", "ar"]
    assert plist["CFBundleVersion"] == __version__
    assert plist["LSMinimumSystemVersion"] == "14.4"

    (record,) = plist["UTExportedTypeDeclarations"]
    assert record["UTTypeTagSpecification"]["public.filename-extension"] == ["conquian"]
    owned = [kind for kind in plist["CFBundleDocumentTypes"] if kind["LSHandlerRank"] == "Owner"]
    assert [kind["LSItemContentTypes"] for kind in owned] == [[record["UTTypeIdentifier"]]]


def test_a_linux_desktop_gives_records_to_the_game():
    files = debian.shared_files()
    (kind,) = ElementTree.fromstring(files[f"mime/packages/{app.APP_ID}.xml"])
    assert kind.find("{*}glob").get("pattern") == "*.conquian"
    assert f"MimeType={kind.get('type')};".encode() in files[f"applications/{app.APP_ID}.desktop"]


def test_the_list_of_what_is_new_is_of_this_version_and_reaches_software_centres():
    news = (project.ROOT / "docs" / "whats-new.md").read_text(encoding="utf-8")
    assert news.splitlines()[0].endswith(f" {__version__}")
    points = ElementTree.fromstring(debian.filled("metainfo.xml")).findall(".//release//li")
    assert len(points) == news.count("\n- ") > 0


def test_the_package_asks_for_versions_only_of_the_c_libraries():
    found = "libc6 (>= 2.34), libgl1, libstdc++6 (>= 11), libzstd1 (>= 1.5.2)"
    assert debian.without_builders_versions(found) == found.removesuffix(" (>= 1.5.2)")


@pytest.mark.parametrize(
    ("version", "too_new"),
    [
        *((version, False) for version in ("GLIBC_2.4", "GLIBC_2.34", "GLIBCXX_3.4.29", "Qt_6.12")),
        *((version, True) for version in ("GLIBC_2.35", "GLIBCXX_3.4.30", "GLIBC_ABI_DT_RELR")),
    ],
)
def test_a_binary_may_ask_for_no_newer_a_system_than_qt_does(version, too_new):
    headers = (
        "Version definitions:\n2 0x00 0x0b792650 GCC_99.0\n\n"
        f"Version References:\n  required from libc.so.6:\n    0x069691b4 0x00 05 {version}\n"
    )
    assert oldest_linux.above_floor(headers) == ([version] if too_new else [])


def test_only_the_zip_is_marked_as_portable(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "conquian.exe").touch()
    windows.write_portable(folder, tmp_path / "game.zip")
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path / "stick")
    assert [file.name for file in folder.iterdir()] == ["conquian.exe"]
    unpacked = sorted(file.name for file in (tmp_path / "stick" / "game").iterdir())
    assert unpacked == ["conquian.exe", folders.PORTABLE_MARK]


def test_the_lock_file_pins_each_dependency_and_a_qt_that_runs_on_windows_10():
    lines = (project.PACKAGING / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    about = tomllib.loads((project.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for needed in map(Requirement, about["project"]["dependencies"]):
        assert pins[needed.name] in needed.specifier
    assert Version(pins["PySide6-Essentials"]) < Version("6.13")


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed.")
def test_the_installer_compiles_without_a_warning_and_asks_for_no_administrator(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(icons, "ICO", tmp_path / "game.ico")
    icons.ICO.write_bytes(icons.ico())
    folder, setup = tmp_path / "a game", tmp_path / "game-setup.exe"
    folder.mkdir()
    (folder / "conquian.exe").touch()
    project.run(*windows.installer_command(folder, setup, quick=True))
    assert b'level="asInvoker"' in setup.read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Python needs PATH there.")
def test_a_missing_tool_is_named_before_anything_is_built():
    command = [sys.executable, project.PACKAGING / "make.py"]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("The build needs ")


def test_the_notices_begin_with_ours_and_hold_each_licence_whole():
    text = licences.licence_notices()
    assert text.startswith(f"Conquian Desktop {__version__}\n")
    assert (project.ROOT / "LICENSE").read_text(encoding="utf-8").strip() in text
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "NumPy Developers", "platformdirs"):
        assert words in text
    assert f"qt-everywhere-src-{qVersion()}.tar.xz" in text
