"""Home's pictures, which are laid out from the person's own deck, felt and portraits."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.decks.library import deck_for
from conquian_desktop.games.registry import rules_of
from conquian_desktop.presentation.home.values import Art, Face
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.rules.cards import Card, rank_of
from conquian_desktop.ui.widgets.faces import face_icon
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import colours

GOLD, PAPER, INK = QColor("#f2c75c"), QColor("#fbf6e7"), QColor("#2b1b17")
_RED, _SHADOW = QColor("#b8322a"), QColor(0, 0, 0, 34)
_SIZE_STEP = 48  # pixels of a card's height, so that a resize doesn't draw every card anew
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Materials:
    """The cards and the felt of these settings. It keeps each card that it has drawn."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        felt = QColor(settings.felt)
        # Words are written on it in a light ink.
        self.felt = QColor.fromHslF(
            max(felt.hslHueF(), 0), felt.hslSaturationF(), min(felt.lightnessF(), 0.27)
        )
        self._decks: dict[str, CardArt] = {}
        self._cards: dict[tuple[str, Card | None, int], QImage] = {}

    def under(self, settings: Settings) -> "Materials":
        """The same, unless the cards or the felt differ under those settings."""
        if any(
            getattr(settings, n) != getattr(self.settings, n) for n in ("decks", "back", "felt")
        ):
            return Materials(settings)
        return self

    def let_go(self) -> None:
        self._cards.clear()

    def deck(self, game: str) -> CardArt:
        if game not in self._decks:
            has_tens = "T" in map(rank_of, rules_of(game).pack)
            self._decks[game] = CardArt(deck_for(self.settings, game), self.settings.back, has_tens)
        return self._decks[game]

    def card(self, game: str, card: Card | None, pixels: float) -> QImage:
        height, deck = _SIZE_STEP * (int(1.25 * pixels) // _SIZE_STEP + 1), self.deck(game)
        if (game, card, height) not in self._cards:
            size = QSize(round(height * deck.aspect), height)
            self._cards[game, card, height] = deck.image(card, size)
        return self._cards[game, card, height]


class Canvas:
    """What pictures are drawn with. Places are shares of the box, and sizes of its height."""

    def __init__(self, painter: QPainter, box: QRectF, materials: Materials, art: Art) -> None:
        self.painter, self.box, self.materials, self.art = painter, box, materials, art

    def at(self, across: float, down: float) -> QPointF:
        """`across` is measured from the middle, in heights."""
        return QPointF(
            self.box.center().x() + across * self.unit, self.box.top() + down * self.unit
        )

    @property
    def unit(self) -> float:
        return self.box.height()

    def square(self, middle: QPointF, size: float, aspect: float = 1) -> QRectF:
        box = QRectF(0, 0, size * self.unit * aspect, size * self.unit)
        box.moveCenter(middle)
        return box

    def felt(self, radius: float, light: float = 0.5) -> None:
        """All that is drawn afterwards is cut to it. `light` is how far across the lamp hangs."""
        box, colour = self.box, self.materials.felt
        lamp = QPointF(box.left() + light * box.width(), box.top() + 0.45 * box.height())
        glow = QRadialGradient(lamp, 0.75 * max(box.width(), box.height()))
        glow.setColorAt(0, colour.lighter(128))
        glow.setColorAt(1, colour.darker(140))
        outline = QPainterPath()
        outline.addRoundedRect(box, radius, radius)
        self.painter.fillPath(outline, glow)
        self.painter.setClipPath(outline)

    def card(self, card: Card | None, middle: QPointF, size: float, angle: float = 0) -> None:
        painter, game = self.painter, self.art.game
        box = self.square(QPointF(), size, self.materials.deck(game).aspect)
        pixels = box.height() * painter.device().devicePixelRatioF()
        painter.save()
        painter.translate(middle)
        painter.rotate(angle)
        for spread in (0.004, 0.011, 0.02):
            more = spread * box.height()
            shadow = box.adjusted(-more, 0, more, 2 * more)
            rounded(painter, shadow, _SHADOW, radius=0.05 * box.height() + more)
        painter.drawImage(box, self.materials.card(game, card, pixels))
        painter.restore()

    def fan(self, cards: Sequence[Card | None], middle: QPointF, size: float, step: float) -> None:
        """`step` is the angle between two cards, in degrees."""
        reach = 1.5 * size * self.unit
        for place, card in enumerate(cards):
            angle = step * (place - (len(cards) - 1) / 2)
            turn = angle * pi / 180
            self.card(card, middle + QPointF(sin(turn), 1 - cos(turn)) * reach, size, angle)

    def face(self, face: Face, middle: QPointF, size: float) -> None:
        box = self.square(middle, size)
        rounded(self.painter, box.translated(0, 0.03 * box.height()), _SHADOW, radius=box.height())
        face_icon(face).paint(self.painter, box.toRect())

    def faces(self, size: float, overlap: float = 0.72) -> None:
        """Side by side, with the first in front."""
        middle = (len(self.art.faces) - 1) / 2
        way = -1 if self.painter.layoutDirection() == Qt.LayoutDirection.RightToLeft else 1
        for place, face in reversed(list(enumerate(self.art.faces))):
            self.face(face, self.at(way * (place - middle) * size * overlap, 0.5), size)

    def write(self, words: str, box: QRectF, size: float, ink: QColor) -> None:
        font = QFont(self.painter.font())
        font.setBold(True)
        font.setPixelSize(max(round(size * self.unit), 1))
        fit = min(box.width() / max(QFontMetricsF(font).horizontalAdvance(words), 1), 1)
        font.setPixelSize(max(round(fit * font.pixelSize()), 1))
        self.painter.setFont(font)
        self.painter.setPen(ink)
        self.painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, words)


Drawing = Callable[[Canvas], None]


class Picture(QWidget):
    """Art, drawn in one of the ways below. Without a width, it is as wide as its place."""

    def __init__(
        self, draw: Drawing, art: Art, materials: Materials, height: float, width: float = 0
    ) -> None:
        super().__init__()
        self._draw, self._art, self._materials = draw, art, materials
        self.setFixedHeight(round(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if width:
            self.setFixedWidth(round(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setLayoutDirection(self.layoutDirection())
            self._draw(Canvas(painter, QRectF(self.rect()), self._materials, self._art))


def on_felt(draw: Drawing) -> Drawing:
    def with_felt(canvas: Canvas) -> None:
        canvas.felt(8)
        draw(canvas)

    return with_felt


def portraits(canvas: Canvas) -> None:
    """A player who has no portrait has a letter."""
    if all(canvas.art.faces):
        canvas.faces(0.94)
        return
    disc = canvas.square(canvas.at(0, 0.5), 0.94)
    rounded(canvas.painter, disc, canvas.materials.felt, GOLD, 2, disc.height())
    canvas.write(canvas.art.sign, disc, 0.45, PAPER)


@on_felt
def game(canvas: Canvas) -> None:
    size = min(0.9, 0.42 * canvas.box.width() / canvas.unit)
    canvas.fan(canvas.art.cards, canvas.at(0, 0.58), size, 11)


@on_felt
def daily(canvas: Canvas) -> None:
    """A leaf of a calendar, over cards that are still face down."""
    canvas.fan((None, None), canvas.at(0, 0.42), 0.58, 30)
    leaf, painter = canvas.square(canvas.at(0, 0.55), 0.56, 0.95), canvas.painter
    rounded(painter, leaf.translated(0, 2), _SHADOW, radius=6)
    rounded(painter, leaf, _RED, radius=6)
    page = leaf.adjusted(0, 0.22 * leaf.height(), 0, 0)
    rounded(painter, page, PAPER, radius=6)
    painter.fillRect(page.adjusted(0, 0, 0, -page.height() / 2), PAPER)
    for side in (-0.13, 0.13):
        rounded(painter, canvas.square(canvas.at(side, 0.285), 0.11, 0.36), GOLD, radius=2)
    canvas.write(canvas.art.sign, page, 0.3, INK)


@on_felt
def ladder(canvas: Canvas) -> None:
    canvas.faces(0.72 if len(canvas.art.faces) == 1 else 0.6, 0.8)


@on_felt
def puzzles(canvas: Canvas) -> None:
    """A meld with its middle card missing."""
    first, *_, last = canvas.art.cards[-3:]
    gap = canvas.square(canvas.at(0, 0.48), 0.56, canvas.materials.deck(canvas.art.game).aspect)
    for side, card in ((-1, first), (1, last)):
        canvas.card(card, canvas.at(0.44 * side, 0.52), 0.56, 7 * side)
    canvas.painter.setPen(QPen(GOLD, 1.5, Qt.PenStyle.DashLine))
    canvas.painter.setBrush(_SHADOW)
    canvas.painter.drawRoundedRect(gap, 4, 4)
    canvas.write("?", gap, 0.32, GOLD)


@on_felt
def lessons(canvas: Canvas) -> None:
    canvas.fan(canvas.art.cards[1:4], canvas.at(0.17, 0.47), 0.58, 13)
    canvas.face(canvas.art.faces[0], canvas.at(-0.34, 0.62), 0.52)


def _struck(canvas: Canvas, middle: QPointF, size: float, metal: QColor, ribbon: QColor) -> QRectF:
    """A medal on its ribbon. Returns its face."""
    painter, disc = canvas.painter, canvas.square(middle, size)
    painter.setPen(Qt.PenStyle.NoPen)
    for side in (-1, 1):
        tail = (0.03, 0.2), (0.34, 0.1), (0.48, 0.68), (0.3, 0.6), (0.2, 0.78)
        painter.setBrush(ribbon.darker(110 + 10 * side))
        painter.drawPolygon(
            QPolygonF([middle + QPointF(side * x, y) * disc.width() for x, y in tail])
        )
    shine = QLinearGradient(disc.topLeft(), disc.bottomRight())
    shine.setColorAt(0, metal.lighter(122))
    shine.setColorAt(1, metal.darker(128))
    painter.setBrush(shine)
    turns = (2 * pi * point / 48 for point in range(48))
    rim = (QPointF(sin(t), cos(t)) * (0.5 - 0.025 * (n % 2)) for n, t in enumerate(turns))
    painter.drawPolygon(QPolygonF([middle + point * disc.width() for point in rim]))
    return canvas.square(middle, 0.78 * size)


@on_felt
def progress(canvas: Canvas) -> None:
    face = _struck(canvas, canvas.at(0, 0.42), 0.62, GOLD, _RED)
    face_icon(canvas.art.faces[0]).paint(canvas.painter, face.toRect())


def medal(canvas: Canvas) -> None:
    art, painter, middle = canvas.art, canvas.painter, canvas.at(0, 0.39)
    face = _struck(canvas, middle, 0.76, GOLD, _RED)
    rounded(painter, face, canvas.materials.felt, radius=face.height())
    if art.faces:
        face_icon(art.faces[0]).paint(painter, face.toRect())
    elif art.cards:
        canvas.fan(art.cards, middle, 0.42 - 0.035 * len(art.cards), 12)
    else:
        canvas.write(art.sign, face.adjusted(4, 0, -4, 0), 0.3, GOLD)


def blank_medal(canvas: Canvas) -> None:
    theme = colours()
    face = _struck(canvas, canvas.at(0, 0.39), 0.76, theme.line, theme.line)
    rounded(canvas.painter, face, theme.base, radius=face.height())
