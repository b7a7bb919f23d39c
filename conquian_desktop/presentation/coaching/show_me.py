"""Show me: a worse move and a better one, each played on in the same imagined deal."""

from dataclasses import dataclass

from conquian_desktop.coach import lines
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.play.modes.imagined import Imagined
from conquian_desktop.presentation.background import Request
from conquian_desktop.presentation.coaching.move_words import chances_words
from conquian_desktop.presentation.table.coach_rows import CoachButton, CoachStatus
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.rules.cards import Cards
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase, in_a_row

_TOPIC = "show me"
IMAGINED = Phrase("Imagined: the hidden cards are made up")
_WHOSE_FIGURES = Phrase(
    "This goes by the cards that you could see. The review's chart knows every hand, so it differs."
)


@dataclass
class _Comparison:
    real: Record  # up to the choice
    order: tuple[Cards, ...]  # of the viewer's hand
    moves: tuple[WeighedMove, WeighedMove]  # the worse first
    titles: tuple[Phrase, ...]
    answered: bool = False
    found: lines.Demonstration | None = None
    better: bool = False  # that line is on the table
    figures: bool = False


class ShowMe:
    """Asks the thinking process for the two lines, and puts them on the table in turn."""

    def __init__(self, session: TableSession) -> None:
        self._session = session
        self._comparison: _Comparison | None = None

    def begin(self, worse: WeighedMove, better: WeighedMove) -> None:
        """Compare two of the viewer's moves in the position that is on the table."""
        session, table = self._session, self._session.table_state
        mode, view = table.mode, table.drafts[0].draft.view
        real = mode.match.record.part(mode.deal, mode.deal, mode.position)
        titles = tuple(table.kit.narrator.move_title(view, each.move) for each in (worse, better))
        arguments = real.sitting.game.name, view, worse.move, better.move
        with session.change():
            session.worker.forget(_TOPIC)
            self._comparison = _Comparison(real, table.hand.at_rest, (worse, better), titles)
            session.worker.ask(Request(_TOPIC, lines.show_me, arguments, self._answered, 60))

    def _answered(self, found: lines.Demonstration | None) -> None:
        if comparison := self._comparison:
            with self._session.change():
                comparison.answered, comparison.found = True, found
                self._play(comparison)

    def _play(self, comparison: _Comparison) -> None:
        if found := comparison.found:
            line = found.better if comparison.better else found.worse
            self._session.enter(
                Imagined(comparison.real, found.start, line.moves, comparison.order)
            )

    def drop(self) -> None:
        """The position has changed, unless it is only the imagined one that goes on."""
        if self._comparison and not isinstance(self._session.mode, Imagined):
            self._session.worker.forget(_TOPIC)
            self._comparison = None

    def press(self, name: str) -> None:
        """One of the status's buttons."""
        session, comparison = self._session, self._comparison
        assert comparison
        with session.change():
            if name == "figures":
                comparison.figures = not comparison.figures
            elif name == "other_line":
                comparison.better = not comparison.better
                self._play(comparison)
            else:
                if isinstance(session.mode, Imagined):
                    session.leave()
                self.drop()

    @property
    def status(self) -> CoachStatus | None:
        comparison, mode = self._comparison, self._session.mode
        if comparison is None:
            return None
        if isinstance(mode, Imagined):
            return _line_status(comparison, ended=mode.next_move is None)
        close = CoachButton("close", Phrase("Close"), main=True)
        if not comparison.answered:
            return CoachStatus(Phrase("Show me"), Phrase("Imagining a deal…"), buttons=(close,))
        worse, better = (
            in_a_row(title, chances_words(move.chances))
            for title, move in zip(comparison.titles, comparison.moves, strict=True)
        )
        return CoachStatus(
            Phrase("No short line shows it: the difference adds up over many deals"),
            _in_lines(_in_lines(worse, better), _WHOSE_FIGURES),
            buttons=(close,),
        )


def _in_lines(one: Phrase, other: Phrase) -> Phrase:
    return Phrase("{one}\n{other}", one=one, other=other)


def _line_status(comparison: _Comparison, ended: bool) -> CoachStatus:
    better, title = comparison.better, comparison.titles[comparison.better]
    if better:
        words = Phrase("The same cards, with the better move: {move}", move=title)
        other = CoachButton("other_line", Phrase("The worse move"))
    else:
        words = Phrase("How the worse move can go wrong: {move}", move=title)
        other = CoachButton("other_line", Phrase("The better move"), main=ended)
    if comparison.figures:
        chances = chances_words(comparison.moves[better].chances)
        words = _in_lines(in_a_row(title, chances), _WHOSE_FIGURES)
    figures = CoachButton("figures", Phrase("Figures", meaning="a move's chances, as numbers"))
    done = CoachButton("close", Phrase("Done"), main=better and ended)
    buttons = (figures, other, done) if better else (figures, done, other)
    return CoachStatus(IMAGINED, words, buttons=buttons)
