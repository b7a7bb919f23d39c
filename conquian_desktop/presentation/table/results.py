"""The score sheet, and the end of a deal. Both go by sides, of one seat or of two partners."""

from conquian_desktop.games.table.narration import Event, MoveStep, Rarity, SeatNames
from conquian_desktop.play.onward import onward_of
from conquian_desktop.presentation.table.snapshot import DealResult, ResultRow, ScoreSheet, Win
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.game import Seats, Standing
from conquian_desktop.words import Phrase

Side = tuple[int, ...]


def _side_name(names: SeatNames, side: Side) -> object:
    first, *partners = (names.titles[seat] for seat in side)
    return Phrase("{name} and {partner}", name=first, partner=partners[0]) if partners else first


def score_sheet(table: TableState) -> ScoreSheet:
    """One row for each deal that counted, and the totals."""
    sitting = table.mode.match.sitting

    def row(heading: object, scores: Seats, out: Seats = ()) -> tuple[object, ...]:
        return heading, *("–" if side[0] in out else scores[side[0]] for side in sitting.sides)

    # While the last move is still played back, its score would give the end away.
    unseen = table.playback.running
    rows = [
        row(played.standing.scored + 1, played.outcome.scores, played.standing.out)
        for played in sitting.deals[: len(sitting.deals) - unseen]
        if played.outcome and any(played.outcome.scores)
    ]
    if any(before := sitting.deals[0].standing.totals):
        rows.insert(0, row("…", before))  # the earlier deals of a long sitting
    standing = sitting.deals[-1].standing if unseen else sitting.standing
    rows.append(row(Phrase("Total"), standing.totals))
    if table.style.wins_needed:
        rows.append(row(Phrase("Wins"), tuple(map(standing.deals_won, range(len(before))))))
    return ScoreSheet(("", *(_side_name(table.names, side) for side in sitting.sides)), tuple(rows))


def _match_sentence(names: SeatNames, winners: list[Side]) -> Phrase:
    yours = any(names.you in side for side in winners)
    if len(winners) > 1:
        return Phrase("You share the match.") if yours else Phrase("The match is shared.")
    (side,) = winners
    if len(side) == 1:
        words = Phrase("You won the match!"), Phrase("{name} won the match.")
        return names.sentence(side[0], *words)
    theirs = Phrase("{names} won the match.", meaning="two partners", names=_side_name(names, side))
    return Phrase("Your side won the match!") if yours else theirs


def _places(standing: Standing, sides: tuple[Side, ...]) -> dict[Side, int]:
    """The ranking of a finished match. Sides that tie share a place."""
    if standing.out:
        order = (*standing.winners, *reversed(standing.out))
        return {side: 1 + order.index(side[0]) for side in sides}
    figures = standing.won or standing.totals
    behind = {side: abs(figures[side[0]] - figures[standing.winners[0]]) for side in sides}
    return {side: 1 + sum(gap < behind[side] for gap in behind.values()) for side in sides}


def win_of(table: TableState, step: MoveStep) -> Win | None:
    """What there is to celebrate, if this step has ended the deal."""
    if step.event is not Event.WIN or not table.mode.playable:
        return None
    sitting, people = table.mode.match.sitting, set(table.mode.match.people)
    side = next(side for side in sitting.sides if step.seat in side)
    is_rare, is_ours = step.rarity > Rarity.MATCH, bool(people.intersection(side))
    winners = sitting.standing.winners
    if people.intersection(winners) and table.mode.counts and not (is_rare and is_ours):
        sides = [side for side in sitting.sides if side[0] in winners]
        return Win(Rarity.MATCH, _match_sentence(table.names, sides))
    is_lost = bool(winners) and table.mode.counts and not people.intersection(winners)
    return Win(
        step.rarity if is_ours and not is_lost else Rarity.NONE, step.says if is_rare else None
    )


def _count(table: TableState, seat: int) -> Phrase | None:
    state = table.mode.state
    words = table.kit.count_hand(state.table, seat, state.hands[seat])
    return words and words.fill(name=table.names.titles[seat])


def deal_result(table: TableState) -> DealResult:
    sitting, names = table.mode.match.sitting, table.names
    standing, outcome = sitting.standing, sitting.outcome
    assert outcome is not None
    places = _places(standing, sitting.sides) if standing.winners else {}
    headline = [table.playback.shown[-1].sentence]
    headline += filter(None, [table.kit.bonuses(sitting.state.table)])
    leaving = standing.out[len(sitting.deals[-1].standing.out) :]
    knocked_out = Phrase("You are knocked out."), Phrase("{name} is knocked out.")
    headline += (names.sentence(seat, *knocked_out) for seat in leaving)
    if onward := onward_of(table.mode):
        # It says how a match ended, which says more than how its last deal did.
        headline = [*headline[bool(places and table.mode.counts) :], onward.remark]
    elif places:
        headline.append(_match_sentence(names, [side for side in places if places[side] == 1]))
    rows = tuple(
        ResultRow(
            seats=side,
            name=_side_name(names, side),
            counts=tuple(_count(table, seat) for seat in side),
            score=outcome.scores[side[0]],
            total=standing.totals[side[0]],
            wins=standing.deals_won(side[0]) if table.style.wins_needed else None,
            place=places.get(side),
            won=places[side] == 1 if places else outcome.winner in side,
        )
        for side in sorted(sitting.sides, key=lambda side: places.get(side, 0))
    )
    if sitting.game.is_match:
        heading, following = Phrase("This round"), Phrase("Next round")
    else:
        heading, following = Phrase("This deal"), Phrase("Next deal")
    if onward:
        return DealResult(tuple(headline), rows, heading, onward.button, onward.portraits)
    if table.people_are_out:
        following = Phrase("Watch the rest")
    elif places and table.mode.counts:
        following = Phrase("New match")
    return DealResult(tuple(headline), rows, heading, following)
