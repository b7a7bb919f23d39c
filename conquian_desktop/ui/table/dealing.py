"""The order and the timing of a deal, and the cut that may come before it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from conquian_desktop.games.table.piles import STOCK, Kind
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.rules.cards import Cards
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.card_item import placing
from conquian_desktop.ui.table.images import CardImages, blank
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.motion import Flight, Pose, clamped
from conquian_desktop.ui.table.paint import Lettering, Mark
from conquian_desktop.words import tr

# In the times that a card takes to travel.
DEAL, CUT, FLIGHT = 7, 6, 1.4
_CUT_OUT, _CUT_BACK = 0.3, 0.82  # the parts of the cut by which its cards are out, and go back


def departures(cards: Sequence[CardRow], dealer: int, players: int) -> dict[int, float]:
    """When each card of the hands leaves the stock, in travels: two at a time, round the table."""
    packets = {
        row.card_id: (row.place // 2, (row.zone.seat - dealer - 1) % players)
        for row in cards
        if row.zone.kind is Kind.HAND and row.zone.seat is not None
    }
    order = {packet: number for number, packet in enumerate(sorted(set(packets.values())))}
    pitch = (DEAL - FLIGHT) / max(len(order), 1)
    return {
        card_id: pitch * (order[packet] + 0.15 * (cards[card_id].place % 2))
        for card_id, packet in packets.items()
    }


def _card(painter: QPainter, pose: Pose, pixmap: QPixmap) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setTransform(placing(pose, pixmap.width(), pixmap.height()), True)
    painter.drawPixmap(0, 0, pixmap)
    painter.restore()


def _cut_place(layout: Layout, seat: int, aspect: float, ratio: float) -> tuple[Pose, QSize]:
    """Where a seat's card is shown, and its size there in pixels."""
    row = layout.seats[seat].rows[0]
    box = row._replace(x=row.middle[0] - row.h * aspect / 2, w=row.h * aspect).enlarged(1.1)
    return Pose(box), QSize(round(box.w * ratio), round(box.h * ratio))


def prepare_cut(cut: Cards, layout: Layout, images: CardImages, ratio: float) -> None:
    sizes = [_cut_place(layout, seat, images.art.aspect, ratio)[1] for seat in range(len(cut))]
    for card, size in (*((None, size) for size in sizes), *zip(cut, sizes, strict=True)):
        images.order(card, size)


def cut_marks(
    cut: Cards,
    dealer: int,
    part: float,
    layout: Layout,
    pen: Lettering,
    images: CardImages,
    ratio: float,
) -> list[Mark]:
    """Each seat's card comes off the stock and turns over. The lowest is named, and all go back."""
    found: list[Mark] = []
    stock = layout.areas[STOCK]
    for seat, card in enumerate(cut):
        shown, size = _cut_place(layout, seat, images.art.aspect, ratio)
        returns = part > _CUT_BACK
        ends = (shown, Pose(stock)) if returns else (Pose(stock), shown)
        flight = Flight(*ends, lasts=1, flips=True, far=True)
        if returns:
            gone = (part - _CUT_BACK) / (1 - _CUT_BACK)
        else:
            gone = clamped((part / _CUT_OUT - 0.3 * seat / len(cut)) / 0.75)
        side = card if flight.shows_face(gone) != returns else None
        pose, pixmap = flight.at(gone), images.exact(side, size, True) or blank(size)
        found.append((pose.box.grown(0.25 * pose.box.h), partial(_card, pose=pose, pixmap=pixmap)))
        if seat == dealer and _CUT_OUT + 0.08 < part < _CUT_BACK:
            box, words = shown.box, tr("Lowest deals")
            found.append(paint.framed(box.grown(2), paint.GOLD, None, 4))
            found.append(paint.label(pen, words, box.middle[0], box.bottom - 0.5 * pen.line, True))
    return found
