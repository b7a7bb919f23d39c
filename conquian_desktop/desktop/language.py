"""The language of the game's sentences, of Qt's own buttons, and of numbers and dates."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from conquian_desktop import folders, words

LANGUAGES = {"en": "English", "es": "Español", "ar": "العربية"}

# The one context of the Qt Linguist files.
CONTEXT = "conquian"

# For when the system's own locale will not do. Which Arabic locales have Latin digits, as the
# cards do, depends on Qt's version.
_LOCALES = {"en": ["en_US"], "es": ["es_MX"], "ar": ["ar_AE", "ar_TN"]}

# Qt does not own an installed translator.
_translators: list[QTranslator] = []


def use_language(code: str, arabic_digits: bool = False) -> str:
    """Use `code` from now on, and return the code in use. "" follows the system.

    The application must exist. Open widgets then receive a LanguageChange event.
    """
    if code not in LANGUAGES:
        code = _system_language()
    ours = _load(f"conquian_{code}", str(folders.assets() / "translations"), code)
    if ours is None:
        code = "en"
    qts = _load(
        f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), code
    )

    # Words and locale come first, since each step after them sends events to the widgets.
    arabic_digits = arabic_digits and code == "ar"
    locale = QLocale("ar_EG") if arabic_digits else _locale(code)
    direction = locale.textDirection()
    words.set_language(
        None if ours is None else partial(_look_up, ours),
        right_to_left=direction == Qt.LayoutDirection.RightToLeft,
        arabic_digits=arabic_digits,
    )
    QLocale.setDefault(locale)
    while _translators:
        QGuiApplication.removeTranslator(_translators.pop())
    for translator in (qts, ours):
        if translator is not None:
            _translators.append(translator)
            QGuiApplication.installTranslator(translator)
    QGuiApplication.setLayoutDirection(direction)
    return code


def _code(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0]


def _system_language() -> str:
    wanted = map(_code, QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def _load(name: str, folder: str, code: str) -> QTranslator | None:
    if code == "en":
        return None
    translator = QTranslator()
    return translator if translator.load(name, folder) else None


def _look_up(translator: QTranslator, text: str, meaning: str, count: int) -> str | None:
    return translator.translate(CONTEXT, text, meaning, count) or None


def _locale(code: str) -> QLocale:
    locales = [QLocale.system(), *map(QLocale, _LOCALES[code])]
    fit = (each for each in locales if _code(each.name()) == code and each.zeroDigit() == "0")
    return next(fit, locales[-1])
