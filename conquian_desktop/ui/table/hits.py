"""What lies under a point of the table."""

from conquian_desktop.games.table.piles import NEW_MELD, STACKED, Kind, Zone
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.hand_marks import meld_tabs
from conquian_desktop.ui.table.marks import grip_of
from conquian_desktop.ui.table.scene import TableScene

FINGER = 40  # pixels; a smaller mark takes a press from this far around


def _reach(box: Box) -> Box:
    across, down = max(FINGER - box.w, 6) / 2, max(FINGER - box.h, 6) / 2
    return Box(box.x - across, box.y - down, box.w + 2 * across, box.h + 2 * down)


def cards_at(scene: TableScene, x: float, y: float) -> list[int]:
    """A card, or all those of the meld whose tab is there."""
    rows = sorted(scene.cards, key=lambda row: row.place)
    if (card_id := scene.table_cards.card_at(x, y)) is not None:
        zone = scene.cards[card_id].zone
        in_zone = [row.card_id for row in rows if row.zone == zone]
        return in_zone[-1:] if zone.kind in STACKED else [card_id]
    for group, (box, _) in meld_tabs(scene.zones, scene.layout, scene.text).items():
        if _reach(box).contains(x, y):
            return [row.card_id for row in rows if (row.zone, row.group) == (scene.own_hand, group)]
    for zone, area in scene.layout.areas.items():
        if zone.kind is Kind.MELD and _reach(grip_of(area)).contains(x, y):
            return [row.card_id for row in rows if row.zone == zone]
    return []


def zone_at(scene: TableScene, x: float, y: float) -> Zone | None:
    """A lit zone's label, which hangs from its lower edge, counts as the zone."""
    areas = scene.layout.areas
    labelled = (
        (row.zone, _reach(areas[row.zone]._replace(h=areas[row.zone].h + 1.6 * scene.line)))
        for row in scene.zones
        if row.target
    )
    places = (*areas.items(), *labelled, (NEW_MELD, scene.layout.free_space))
    return next((zone for zone, area in places if area.contains(x, y)), None)
