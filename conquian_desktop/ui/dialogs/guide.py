"""The player's guide, read from the Markdown in assets/guide."""

import re
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QPainter,
    QPen,
    QResizeEvent,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from conquian_desktop import folders
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.widgets.layouts import hbox, vbox
from conquian_desktop.words import tr

_MARGIN = 18
_TALLEST = 0.6  # a picture's share of the page, so that the text shows too
_CHAPTER = re.compile(r"^(?=##? )", re.MULTILINE)
_WRAPPER = re.compile(r"^</?div.*", re.MULTILINE)  # sets Arabic right to left on a web page
_PICTURE = re.compile(r"^!\[.*\]\((.+)\)$", re.MULTILINE)


class Chapter(NamedTuple):
    """A heading of the guide's first two levels, and its Markdown from there to the next."""

    title: str
    text: str

    @property
    def pictures(self) -> list[str]:
        return _PICTURE.findall(self.text)


def guide_folder() -> Path:
    return folders.assets() / "guide"


def chapters_in(language: str) -> list[Chapter]:
    """A language that has no guide gets the English one."""
    file = guide_folder() / f"{language}.md"
    text = (file if file.is_file() else file.with_stem("en")).read_text(encoding="utf-8")
    parts = _CHAPTER.split(_WRAPPER.sub("", text))[1:]
    return [Chapter(part.partition("\n")[0].lstrip("# "), part) for part in parts]


class ChapterView(QTextBrowser):
    """One chapter, with its pictures fitted to the page."""

    def __init__(self) -> None:
        super().__init__()
        self._pictures: dict[str, QImage] = {}
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        # A bar that came and went would change the pictures' size, and so bring itself back.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.zoomIn(1)
        self.document().setDocumentMargin(_MARGIN)
        self.document().setIndentWidth(1.4 * self.fontMetrics().height())

    def show_chapter(self, chapter: Chapter) -> None:
        self._pictures = {name: QImage(guide_folder() / name) for name in chapter.pictures}
        self.setAccessibleName(chapter.title)
        self.setMarkdown(chapter.text)
        self._set_paragraphs()
        self._fit_pictures()

    def _set_paragraphs(self) -> None:
        """Qt's Markdown is cramped, and would run a line that starts with a key left to right."""
        line, block = self.fontMetrics().height(), self.document().begin()
        while block.isValid():
            is_heading = block.blockFormat().hasProperty(QTextFormat.Property.HeadingLevel)
            form = QTextBlockFormat()
            form.setLayoutDirection(self.layoutDirection())
            form.setTopMargin(line if is_heading and block.blockNumber() else 0)
            form.setBottomMargin(line * (0.45 if block.textList() else 0.7))
            QTextCursor(block).mergeBlockFormat(form)
            if self.isRightToLeft() and (items := block.textList()):
                numbers = items.format()  # Qt would mirror the dot twice
                numbers.setNumberPrefix(".")
                numbers.setNumberSuffix("")
                items.setFormat(numbers)
            block = block.next()

    def _fit_pictures(self) -> None:
        """Qt would neither shrink a picture to the page, nor do so smoothly."""
        document, ratio = self.document(), self.devicePixelRatioF()
        page = self.viewport().size()
        room = QSize(page.width() - 2 * _MARGIN - 1, int(_TALLEST * page.height()))
        for name, picture in self._pictures.items():
            fitted = picture.scaled(
                room.boundedTo(picture.size()) * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            with QPainter(fitted) as painter:  # a frame, or its buttons would pass for real ones
                painter.setPen(QPen(self.palette().placeholderText(), 2 * ratio))
                painter.drawRect(fitted.rect())
            fitted.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
        document.markContentsDirty(0, document.characterCount())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()


class GuideDialog(QDialog):
    """The guide in the program's language: its chapters in a list, and the chosen one beside it."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setObjectName("guide")  # which its size is remembered by
        self.setWindowTitle(tr("Player's guide"))
        self._chapters = chapters_in(QLocale().name().partition("_")[0])
        self.contents, self.page = QListWidget(), ChapterView()
        self.contents.setAccessibleName(tr("Chapters"))
        self.contents.addItems([chapter.title for chapter in self._chapters])
        line = self.fontMetrics().height()
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 2 * line)
        for row in range(self.contents.count()):
            self.contents.item(row).setSizeHint(QSize(0, 2 * line))
        self.contents.currentRowChanged.connect(self._turn_to)
        self.contents.setCurrentRow(0)
        vbox(hbox(self.contents, (self.page, 1)), button_box(self, Standard.Close), on=self)
        size_in_lines(self, 58, 46)

    def _turn_to(self, row: int) -> None:
        self.page.show_chapter(self._chapters[row])
