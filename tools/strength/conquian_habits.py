"""The habits that a move in Conquian can show."""

from conquian_desktop.games.conquian.bot.knowledge import NEIGHBOURS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.trials import glance
from conquian_desktop.games.conquian.rules.moves import Force, Move, Pass, Take
from conquian_desktop.rules.game import View

HABITS = ("Takes", "Lays early", "Forces or hits", "Gambles", "Plays safe", "Hurries", "Holds back")
_CLEAR = 0.02  # in the judge's chances


def _by_the_judge(knowledge: SeatKnowledge, choices: list[Choice], made: Choice) -> dict[str, bool]:
    """The habits of weighing: a win against a loss, and a take against a better pass."""
    win, _, loss = glance(knowledge, choices)
    shown, values, bold, safe = {}, win - loss, win.argmax(), loss.argmin()
    ways = [(choices[each].kind, choices[each].card) for each in (bold, safe)]
    is_trade = min(win[bold] - win[safe], loss[bold] - loss[safe]) > _CLEAR
    if is_trade and ways[0] != ways[1] and (made.kind, made.card) in ways:
        is_bold = (made.kind, made.card) == ways[0]
        # Either is a habit only where the other move is the better.
        shown |= (
            {"Gambles": is_bold} if values[safe] > values[bold] else {"Plays safe": not is_bold}
        )
    takes = [value for value, each in zip(values, choices, strict=True) if each.kind is Take]
    if takes and choices[0].kind is Pass and values[0] > max(takes):
        shown["Hurries"] = made.kind is Take
    return shown


def habits_shown(view: View, move: Move) -> dict[str, bool]:
    """Each habit that the position gave a chance to show, and whether the move showed it."""
    knowledge = SeatKnowledge(view)
    choices, made = knowledge.choices(), knowledge.choice(move)
    if len(choices) < 2:
        return {}
    shown = _by_the_judge(knowledge, choices, made)
    takes = [choice for choice in choices if choice.kind is Take]
    if takes and choices[0].kind is Pass:
        shown["Takes"] = made.kind is Take
    if made.kind is Take and len(sizes := {take.hand.bit_count() for take in takes}) > 1:
        shown["Lays early"] = made.hand.bit_count() < max(sizes)
    if any(choice.kind is Force or choice.hit is not None for choice in choices):
        shown["Forces or hits"] = made.kind is Force or made.hit is not None
    theirs = sum(knowledge.layouts[knowledge.next])
    near = {bool(NEIGHBOURS[take.card] & theirs) for take in takes if take.card}
    if made.kind is Take and made.hit is None and len(near) > 1:
        shown["Holds back"] = not NEIGHBOURS[made.card] & theirs
    return shown
