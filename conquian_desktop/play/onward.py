"""Where a finished deal leads, when that is not simply to the next deal."""

from conquian_desktop.play import ladder
from conquian_desktop.play.modes.guided import GuidedMode, Onward
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.words import Phrase


def onward_of(mode: Mode) -> Onward | None:
    if isinstance(mode, GuidedMode):
        return mode.onward()
    won = ladder.rung_won(mode.match.record) if mode.counts else None
    if won is None:
        return None
    beaten, above = ladder.rivals_name(won), ladder.rung_above(won)
    if above is None:
        top = Phrase("You beat {name}! You are at the top of the ladder.", name=beaten)
        return Onward(top, Phrase("New match"), ladder.rivals(won))
    rival = ladder.rivals_name(above)
    remark = Phrase("You beat {name}! Next up: {rival}.", name=beaten, rival=rival)
    return Onward(remark, Phrase("Play {rival}", rival=rival), ladder.rivals(above))
