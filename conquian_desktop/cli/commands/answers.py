"""What `check`, `advise` and `review` say of a good record."""

from typing import Any

from conquian_desktop.coach.advice import choose, hint, insight
from conquian_desktop.coach.review import Grade, Verdict, review_deal
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import BadRecord
from conquian_desktop.words import Phrase

Answer = dict[str, Any]


def _rounded(figure: float) -> float:
    return round(figure, 4) + 0.0  # never -0.0


def summary(sitting: Sitting) -> Answer:
    running = {"finish": None, "winner": None, "scores": [0] * sitting.options.players}
    return {
        "to_move": sitting.to_move,
        "totals": sitting.standing.totals,
        "winners": sitting.standing.winners,
        "deals": [
            played.outcome._asdict() if played.outcome else running for played in sitting.deals
        ],
    }


def advice(sitting: Sitting, level: str, seed: int, explain: bool) -> Answer:
    if sitting.to_move is None:
        raise BadRecord(Phrase("No seat is to move: the deal is over, or a reshuffle is due."))
    game, view = sitting.game, sitting.state.view(sitting.to_move)
    if not explain:
        return {"move": game.write_move(choose(game.name, view, level, seed))}
    best = hint(game.name, view, seed)
    danger = insight(game.name, view, seed).danger
    move = best.move if level == "expert" else choose(game.name, view, level, seed)
    choices = [
        {
            "move": game.write_move(choice.move),
            **{name: _rounded(figure) for name, figure in choice.chances.figures().items()},
        }
        for choice in best.choices
    ]
    return {
        "move": game.write_move(move),
        "reason": str(best.reason),
        "principle": best.principle,
        "danger": {card: _rounded(chance) for card, chance in danger.items()},
        "choices": choices,
    }


def _graded(game: Game, index: int, grade: Grade) -> Answer:
    return {
        "index": index,
        "grade": grade.verdict.name.lower(),
        "cost": _rounded(grade.cost),
        **({} if grade.points is None else {"points": _rounded(grade.points)}),
        "better": None if grade.verdict is Verdict.BEST else game.write_move(grade.better.move),
        "reason": str(grade.better.reason),
        "principle": grade.principle,
    }


def review(sitting: Sitting, seat: int) -> Answer:
    if seat >= sitting.options.players:
        missing = Phrase("This record has no seat {seat}: its seats are 0 to {last}.")
        raise BadRecord(missing.fill(seat=seat, last=sitting.options.players - 1))
    deals = []
    for number, played in enumerate(sitting.deals):
        if played.outcome:
            reviewed = review_deal(sitting, number, seat)
            choices = [_graded(sitting.game, *each) for each in reviewed.grades.items()]
            cost = _rounded(sum(choice["cost"] for choice in choices))
            deals.append({"cost": cost, "luck": _rounded(reviewed.luck), "choices": choices})
    return {"deals": deals}
