"""Where Conquian's rarer puzzles arise, as `seeking.Seeker` describes it."""

from collections.abc import Callable

from conquian_desktop.games.conquian.bot import endings, player, principles
from conquian_desktop.games.conquian.bot.history import past_moves
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.melds import cards_in
from conquian_desktop.games.conquian.rules.moves import Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.cards import rank_of
from conquian_desktop.rules.game import View
from tools.puzzles.seeking import PROVED, Search

_HIDES_A_WIN = 4  # cards in the hand: with fewer, nobody could miss it


def _wins(knowledge: SeatKnowledge) -> bool:
    return knowledge.choices()[0].wins


def _hidden_win(view: View[Table]) -> bool:
    return len(view.hand) >= _HIDES_A_WIN and _wins(SeatKnowledge(view))


def _short_ending(view: View[Table]) -> bool:
    knowledge = SeatKnowledge(view)
    return endings.is_short(knowledge) and not _wins(knowledge)


def _dodges(knowledge: SeatKnowledge) -> list[Choice]:
    passes = (each for each in knowledge.choices() if each.kind is Pass)
    return [each for each in passes if each.layout != knowledge.layout]


def _may_press(view: View[Table]) -> bool:
    return any(each.kind is Force or each.hit is not None for each in SeatKnowledge(view).choices())


def _when_the_judge(test: Callable[[SeatKnowledge, Choice], object]) -> Search:
    """A search of the positions in which the judge's own choice passes a test."""

    def screen(view: View[Table]) -> bool:
        knowledge = SeatKnowledge(view)
        if not knowledge.choices()[1:]:
            return False
        return bool(test(knowledge, knowledge.choice(player.quick_move(view))))

    return Search(screen)


def _discards_a_passed_rank(knowledge: SeatKnowledge, choice: Choice) -> bool:
    theirs = (move for move in past_moves(knowledge.table) if move.before.seat == knowledge.next)
    ranks = {rank_of(card) for move in theirs for card in cards_in(move.card)}
    return choice.kind is Take and rank_of(cards_in(choice.card)[0]) in ranks


def searches(options: Options) -> dict[str, Search]:
    found = {each.id: Search() for each in principles.PRINCIPLES} | {
        PROVED: Search(lambda view: _short_ending(view) and not lacks_proof(view)),
        principles.WIN.id: Search(_hidden_win),
        principles.BORROW.id: _when_the_judge(SeatKnowledge.borrowed),
        principles.PASSED.id: _when_the_judge(_discards_a_passed_rank),
        principles.PRESS.id: Search(_may_press),
        principles.DODGE.id: Search(lambda view: bool(_dodges(SeatKnowledge(view)))),
    }
    if not options.forcing:
        del found[principles.DODGE.id]
    if not (options.forcing or options.hitting):
        del found[principles.PRESS.id]
    return found


def tempting(view: View[Table]) -> list[Move]:
    """Every level sees a win, but a person may lay only the meld that the card makes, or pass."""
    if not _wins(SeatKnowledge(view)):
        return []
    moves = list(legal_moves(view))
    takes = [each for each in moves if isinstance(each, Take) and each.discard and each.hit is None]
    least = sorted(takes, key=lambda take: sum(map(len, take.melds)))[:1]
    return [*least, *(each for each in moves if each == Pass(view.seat))]


def is_proved(puzzle: Mined) -> bool:
    """Whether it is an ending, which the solver has worked out."""
    sitting = puzzle.sitting()
    return _short_ending(sitting.state.view(sitting.to_move or 0))


def lacks_proof(view: View[Table]) -> bool:
    knowledge = SeatKnowledge(view)
    return _short_ending(view) and not endings.solved(knowledge, knowledge.choices())
