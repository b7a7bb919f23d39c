"""Knock's moves in words."""

from conquian_desktop.games.table.narration import Event, MoveStep
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName
from tests.games.knock.draft import Draft


def opening(view, names):
    return [MoveStep(Draft(view).piles(), Phrase("The cards are dealt."), None, "deal")]


def steps(before, after, names):
    seat, piles, outcome = before.table.to_move, Draft(after).piles(), after.table.outcome
    if not outcome:
        words = Phrase("You swapped a card."), Phrase("{name} swapped a card.")
        return [MoveStep(piles, names.sentence(seat, *words), seat)]
    knocked = names.sentence(seat, Phrase("You knocked."), Phrase("{name} knocked."))
    won = names.sentence(outcome.winner, Phrase("You won!"), Phrase("{name} won."))
    return [MoveStep(piles, knocked, seat), MoveStep(piles, won, outcome.winner, event=Event.WIN)]


def move_title(view, move):
    return Phrase("Swap {card}.", card=CardName(move.swap)) if move.swap else Phrase("Knock.")


def stage(view):
    return None


def standing(view):
    return None


def alert(view, seat):
    return None


def score(total):
    return Phrase("{count} won", count=total)
