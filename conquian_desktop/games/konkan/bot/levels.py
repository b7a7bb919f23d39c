"""The manner of each level and each character. Those below the expert err as people do."""

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.konkan.bot.engine.manners import NEVER, Manner

_BY_THUMB = Manner(judges=False, remembers=False, chases=NEVER)
_BEGINNER = _BY_THUMB._replace(watches=False)
_JUDGING = Manner(chases=NEVER)

_LEVELS = {
    "easy": _BEGINNER._replace(overlooks=0.5, misjudges=0.45),
    "medium": _BY_THUMB,
    "hard": _JUDGING._replace(hurries=0.15, misjudges=0.12),
    "expert": Manner(),
}
# Each is tuned to beat the one before it by about as much.
_STYLES = {
    Style.HASTY: _BEGINNER._replace(overlooks=0.6, misjudges=1),
    Style.HESITANT: _BEGINNER._replace(overlooks=0.75, delays=0.5, misjudges=0.75),
    Style.PUSHY: _BY_THUMB._replace(misjudges=0.5),
    Style.GAMBLING: _BY_THUMB._replace(holds_within=6, misjudges=0.35),
    Style.CAREFUL: _JUDGING._replace(caution=0.35, misjudges=0.1),
    Style.BLOCKING: _JUDGING._replace(blocking=0.1, misjudges=0.16),
    Style.RACING: Manner(racing=0.045),
}


def manner_of(level: str, style: Style) -> Manner:
    return _STYLES.get(style, _LEVELS[level])
