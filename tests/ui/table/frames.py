"""Steps the table's animations by hand, so that a test sees the same frames on any machine."""

from PySide6.QtCore import QAbstractAnimation

FRAME = 16  # milliseconds


def running(you):
    animations = you.scene.findChildren(QAbstractAnimation)
    return [each for each in animations if each.state() == QAbstractAnimation.State.Running]


def advance(you, milliseconds=FRAME):
    """No event is handled meanwhile, so the game itself stands still."""
    for _ in range(milliseconds // FRAME):
        for animation in running(you):
            animation.setCurrentTime(animation.currentTime() + FRAME)


def frames(you, most=600):
    """Gives the time of each frame, until nothing moves."""
    for number in range(most):
        if not running(you):
            return
        advance(you)
        yield (number + 1) * FRAME
    raise AssertionError("the table never came to rest")


def shot(you):
    return you.view.viewport().grab().toImage()


def all_marks(you):
    marks = you.scene.marks
    return [*marks.under, *marks.over, *(m for shown in marks.overlays.values() for m in shown)]


def texts(you):
    """Each label, tag and bubble that is on the table, and where."""
    worded = ((draw.keywords.get("text"), box) for box, draw in all_marks(you))
    return {text.strip("\u200e\u200f\u2066\u2068\u2069"): box for text, box in worded if text}


def colours(image, box):
    ratio = image.devicePixelRatio()
    x, y, w, h = (round(side * ratio) for side in box)
    return [image.pixelColor(x + dx, y + dy) for dx in range(0, w, 2) for dy in range(0, h, 2)]


def share(image, box, colour):
    """The part of the box that has about that colour."""

    def near(other):
        return (
            sum(abs(a - b) for a, b in zip(other.getRgb()[:3], colour.getRgb(), strict=False)) < 40
        )

    found = colours(image, box)
    return sum(map(near, found)) / len(found)


def changed(before, after, box):
    one, other = colours(before, box), colours(after, box)
    return sum(a != b for a, b in zip(one, other, strict=True)) / len(one)
