"""The score sheet, and the end of a deal."""

from conquian_desktop.presentation.snapshot import DealResult, ScoreSheet
from conquian_desktop.presentation.table_state import TableState
from conquian_desktop.words import Phrase


def score_sheet(table: TableState) -> ScoreSheet:
    """One row for each deal that counted, and the totals."""
    sitting = table.mode.match.sitting
    # While the last move is still played back, its score would give the end away.
    unseen = table.playback.running
    rows: list[tuple[object, ...]] = [
        (played.standing.scored + 1, *played.outcome.scores)
        for played in sitting.deals[: len(sitting.deals) - unseen]
        if played.outcome and any(played.outcome.scores)
    ]
    if any(before := sitting.deals[0].standing.totals):
        rows.insert(0, ("…", *before))  # the earlier deals of a long sitting
    totals = (sitting.deals[-1].standing if unseen else sitting.standing).totals
    return ScoreSheet(("", *table.names.titles), (*rows, (Phrase("Total"), *totals)))


def deal_result(table: TableState) -> DealResult:
    sitting, names = table.mode.match.sitting, table.names
    assert sitting.outcome is not None
    winners, headline = sitting.standing.winners, [table.playback.shown[-1].sentence]
    if len(winners) > 1:
        shared = Phrase("You share the match.") if names.you in winners else None
        headline.append(shared or Phrase("The match is shared."))
    elif winners:
        words = Phrase("You won the match!"), Phrase("{name} won the match.")
        headline.append(names.sentence(winners[0], *words))
    scores = tuple(
        Phrase(
            "{name}: {score} (total {total})",
            name=Phrase("★ {name}", name=name) if seat in winners else name,
            score=f"{sitting.outcome.scores[seat]:+}",
            total=sitting.standing.totals[seat],
        )
        for seat, name in enumerate(names.titles)
    )
    following = Phrase("Next round") if sitting.game.is_match else Phrase("Next deal")
    new_match = winners and table.mode.counts
    return DealResult(tuple(headline), scores, Phrase("New match") if new_match else following)
