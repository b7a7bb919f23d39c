"""A bundle runs this before PyInstaller's own hook, which would import Qt the slow way."""

from conquian_desktop import qt_loading

qt_loading.import_qt()
