"""Finding and pressing the parts of Home."""

from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from conquian_desktop.play.progress_kits import seated
from tests.driver.positions import played
from tests.driver.window import turn_events


def home_of(you):
    return you.program.home.home


def part(you, name):
    turn_events()
    return home_of(you).widget().findChild(QWidget, name)


def click(you, *names):
    for name in names:
        you.click_on(part(you, name))


def all_words(you):
    turn_events()
    page = home_of(you).widget()
    buttons = page.findChildren(QAbstractButton)
    words = [label.text() for label in page.findChildren(QLabel)]
    return " ".join([*words, *(b.accessibleName() or b.text() for b in buttons)])


def won_by(seat, you, *others, game="conquian", after=0, **rules):
    """A finished deal of the current person's, against those characters."""
    records = (played(game, number, **rules) for number in range(after + 1, after + 99))
    record = next(each for each in records if each.sitting.outcome.winner == seat)
    record.notes.players = seated(you.program.profiles.current, others)
    return record


def finish(you, record):
    """The record's last move is made on the table."""
    last = record.sitting.pop()
    you.program.games.play(record)
    you.session.mode.match.push(last)
    you.session.modes.save()
    you.session.lay_table()
    you.settle()
