from pathlib import PurePath

from downloads.trim import trimmed

QT = "PySide6/Qt"


def kept(links, others=(), **options):
    """`links` maps each library's place to the names that it links to."""
    kinds = {place: "EXTENSION" if ".abi3." in place else "BINARY" for place in links}
    entries = [*((place, place, kind) for place, kind in kinds.items()), *others]
    return {PurePath(entry[0]).name for entry in trimmed(entries, links.get, **options)}


def test_a_plugin_goes_with_what_only_it_needs():
    links = {
        "libpython3.11.so": [],
        "PySide6/QtGui.abi3.so": ["libQt6Gui.so"],
        f"{QT}/plugins/platforms/libqxcb.so": ["libQt6Gui.so", "libX11.so"],
        f"{QT}/plugins/multimedia/libffmpeg.so": ["libQt6Gui.so", "libavformat.so"],
        f"{QT}/lib/libQt6Gui.so": [],
        f"{QT}/lib/libavformat.so": ["libavcodec.so"],
        f"{QT}/lib/libavcodec.so": [],
        "libX11.so": ["libXau.so"],
        "libXau.so": [],
    }
    link = ("libavcodec.so", f"{QT}/lib/libavcodec.so", "SYMLINK")
    needed = {"libpython3.11.so", "QtGui.abi3.so", "libqxcb.so", "libQt6Gui.so"}
    assert kept(links, [link]) == needed | {"libX11.so", "libXau.so"}
    assert kept(links, [link], left_to_system="libx11.so".__eq__) == needed


def test_windows_names_are_blind_to_case():
    links = {
        "PySide6/plugins/platforms/qwindows.dll": ["QT6GUI.DLL"],
        "PySide6/plugins/imageformats/qpdf.dll": ["qt6pdf.dll", "Qt6Gui.dll"],
        "PySide6/Qt6Gui.dll": [],
        "PySide6/Qt6Pdf.dll": [],
        "PySide6/opengl32sw.dll": [],
    }
    assert kept(links) == {"qwindows.dll", "Qt6Gui.dll"}


def test_a_macos_framework_goes_or_stays_whole():
    links = {
        f"{QT}/plugins/platforms/libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui"],
        f"{QT}/plugins/imageformats/libqpdf.dylib": ["@rpath/QtPdf.framework/Versions/A/QtPdf"],
        f"{QT}/plugins/imageformats/libqmacheif.dylib": [],
    }
    others = []
    for name in ("QtGui", "QtPdf"):
        framework = f"{QT}/lib/{name}.framework"
        links[f"{framework}/Versions/A/{name}"] = []
        others += [
            (f"{framework}/Versions/A/Resources/{name}.plist", "", "DATA"),
            (f"{framework}/Versions/Current-{name}", "A", "SYMLINK"),
            (name, f"{framework}/Versions/A/{name}", "SYMLINK"),
        ]
    plugins = {"libqcocoa.dylib", "libqmacheif.dylib"}
    assert kept(links, others) == {*plugins, "QtGui", "QtGui.plist", "Current-QtGui"}


def test_only_our_languages_of_qts_own_words_stay():
    places = [f"{QT}/translations/{name}.qm" for name in ("qtbase_ar", "qtbase_de", "qt_help_es")]
    places += [f"conquian_desktop/_assets/translations/conquian_es.{end}" for end in ("qm", "ts")]
    assert kept({}, [(place, "", "DATA") for place in places]) == {"qtbase_ar.qm", "conquian_es.qm"}
