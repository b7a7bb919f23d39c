"""One person's name and portrait."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMargins, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from conquian_desktop.decks.art.drawing import draw_picture
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.presentation.people import (
    LONGEST_NAME,
    OWN_PICTURE,
    People,
    PersonRow,
)
from conquian_desktop.ui.decks.parts import Message, ask_for_picture
from conquian_desktop.ui.decks.work import Job, Work
from conquian_desktop.ui.dialogs.common import Standard, button_box, push_button
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.picture_buttons import asset_icon
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase, tr

PORTRAITS = {
    "person-sun": Phrase("Sun"),
    "person-moon": Phrase("Moon"),
    "person-star": Phrase("Star"),
    "person-rose": Phrase("Rose"),
    "person-cactus": Phrase("Cactus"),
    "person-palm": Phrase("Palm tree"),
    "person-lantern": Phrase("Lantern"),
    "person-guitar": Phrase("Guitar"),
}
_SIDE = 256  # pixels, of a stored picture
_RING = 16
_ACROSS = 5
_KEY = Qt.ItemDataRole.UserRole


def _icon(image: QPixmap) -> QIcon:
    icon = QIcon(image)
    icon.addPixmap(image, QIcon.Mode.Selected)  # or the selection's colour tints the face
    return icon


def _built_in(portrait: str) -> QIcon:
    name = portrait if portrait in PORTRAITS else next(iter(PORTRAITS))
    return _icon(asset_icon("portraits", name).pixmap(_SIDE))


def person_icon(person: PersonRow) -> QIcon:
    own = QPixmap(str(person.picture)) if person.picture else QPixmap()
    return _built_in(person.portrait) if own.isNull() else _icon(own)


def round_portrait(picture: bytes) -> bytes:
    """The middle of a picture, cut round, as a PNG."""
    image = draw_picture(picture, QSize(4 * _SIDE, 4 * _SIDE)) or QImage()
    fill, smooth = Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode
    image = image.scaled(_SIDE, _SIDE, fill, smooth.SmoothTransformation)
    # A face is usually above the middle of an upright photo.
    image = image.copy((image.width() - _SIDE) // 2, (image.height() - _SIDE) // 3, _SIDE, _SIDE)
    cut = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    cut.fill(Qt.GlobalColor.transparent)
    with QPainter(cut) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(image)
        painter.drawEllipse(QRectF(cut.rect()))
    buffer = QBuffer()
    QPixmap.fromImage(cut).save(buffer, "PNG")
    return bytes(buffer.data().data())


class ProfileEditor(QDialog):
    """Changes or adds one profile."""

    saved = Signal(object)  # with the person's row

    def __init__(self, people: People, profile: PersonRow | None, parent: QWidget) -> None:
        """Without a profile, it adds one."""
        super().__init__(parent)
        self.setWindowTitle(tr("Name and portrait") if profile else tr("New profile"))
        self._people, self._profile = people, profile
        self._new_picture = b""
        self.name = QLineEdit(profile.name if profile else "")
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.textChanged.connect(self._check)
        self.verbs = QComboBox()
        self.verbs.setAccessibleName(tr("He or she"))
        self.verbs.addItems([tr("He (he drew, he discarded)"), tr("She (she drew, she discarded)")])
        self.verbs.setCurrentIndex(bool(profile and profile.feminine))
        self.verbs.setHidden(QLocale().language() != QLocale.Language.Arabic)  # no other asks
        self.portraits = self._portrait_list()
        self.own = push_button(
            tr("Use a picture…"), lambda: ask_for_picture(self, self.use_picture)
        )
        self.message, self._work = Message(), Work(stop_button=False)
        self._work.failed.connect(self.message.say)
        self.finished.connect(self._work.stop)
        self._buttons = button_box(self, Standard.Ok | Standard.Cancel)
        naming = plain_label(tr("Name")), self.name, self.verbs
        portrait = plain_label(tr("Portrait")), self.portraits, self.own
        column = vbox(*naming, *portrait, self._work, self.message, self._buttons, on=self)
        column.setAlignment(self.own, Qt.AlignmentFlag.AlignLeading)
        self._check()
        self.name.selectAll()
        self.name.setFocus()

    def _portrait_list(self) -> QListWidget:
        view, side = QListWidget(), 4 * self.fontMetrics().height()
        view.setAccessibleName(tr("Portrait"))
        view.setViewMode(QListView.ViewMode.IconMode)
        view.setStyleSheet("QListView::item:selected { background: transparent }")
        view.setMovement(QListView.Movement.Static)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setIconSize(QSize(side, side))
        view.setGridSize(QSize(side + 12, side + 12))
        view.setMinimumWidth(_ACROSS * (side + 12) + 24)
        view.setFixedHeight(2 * (side + 12) + 12)
        for key, title in PORTRAITS.items():
            view.addItem(_item(key, _built_in(key), title))
        profile, keys = self._profile, list(PORTRAITS)
        if profile and profile.picture:
            keys.append(OWN_PICTURE)
            icon = person_icon(profile)
            view.addItem(_item(OWN_PICTURE, icon, tr("Picture")))
        taken = {each.portrait or keys[0] for each in self._people.rows}
        wanted = profile.portrait if profile else next((k for k in keys if k not in taken), "")
        view.setCurrentRow(keys.index(wanted) if wanted in keys else 0)
        return view

    def _check(self) -> None:
        name = self.name.text().strip()
        taken = self._people.is_taken(name, self._profile.id if self._profile else "")
        self._buttons.button(Standard.Ok).setEnabled(not taken and bool(name or self._profile))
        if taken and name:
            self.message.say(tr("There is already a profile called {name}.", name=name))
        else:
            self.message.hide()

    def use_picture(self, file: Path) -> None:
        self._work.run([Job(file.name, steps.picture_from_file, (file,), self._show_picture)])

    def _show_picture(self, picture: Picture) -> None:
        self._new_picture, image = round_portrait(picture.data), QPixmap()
        image.loadFromData(self._new_picture)
        self.portraits.takeItem(len(PORTRAITS))
        self.portraits.addItem(_item(OWN_PICTURE, _icon(image), tr("Picture")))
        self.portraits.setCurrentRow(len(PORTRAITS))

    def accept(self) -> None:
        name, portrait = self.name.text(), self.portraits.currentItem().data(_KEY)
        person, feminine = self._profile.id if self._profile else "", self.verbs.currentIndex() == 1
        row = self._people.save(person, name, portrait, feminine, self._new_picture)
        super().accept()
        self.saved.emit(row)


def _item(key: str, icon: QIcon, title: object) -> QListWidgetItem:
    """A portrait to choose, which gets a ring when it is chosen."""
    item, both, whole = QListWidgetItem(), QIcon(), QRect(0, 0, _SIDE, _SIDE)
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
        image = QPixmap(whole.size())
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if mode == QIcon.Mode.Selected:
                painter.setPen(QPen(QApplication.palette().highlight(), _RING))
                painter.drawEllipse(whole.center(), (_SIDE - _RING) // 2, (_SIDE - _RING) // 2)
            icon.paint(painter, whole.marginsRemoved(QMargins() + 3 * _RING // 2))
        both.addPixmap(image, mode)
    item.setIcon(both)
    item.setData(_KEY, key)
    item.setData(Qt.ItemDataRole.AccessibleTextRole, str(title))
    return item
