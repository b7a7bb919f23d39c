"""What a player can do to a draft, using only what its picture shows."""

from contextlib import suppress

from conquian_desktop.games.table.draft import HeldCard
from conquian_desktop.games.table.piles import NEW_MELD, Kind, Zone
from conquian_desktop.rules.refusal import Refusal


def hand_of(draft):
    return Zone(Kind.HAND, draft.view.seat)


def lying(draft):
    return {pile.zone: pile.cards for pile in draft.piles()}


def held(draft, card):
    """The card where the player would look for it: in the hand first, and on the pile last."""
    piles = lying(draft)
    zones = sorted(piles, key=lambda zone: (zone != hand_of(draft), zone.kind is Kind.PILE))
    return next(HeldCard(zone, card) for zone in zones if card in piles[zone])


def reachable(draft, lifted, zone):
    """A drop tells landings apart by place alone, so one that shares its place can't be had."""
    found = {}
    for drop in draft.drops(tuple(lifted), zone):
        found.setdefault(drop.place or 0, drop.draft)
    return found


def drop(draft, cards, zone, place=0):
    found = reachable(draft, (held(draft, card) for card in cards.split()), zone)
    return found[min(found, key=lambda at: abs(at - place))]


def button(draft, name, groups=()):
    return next((each.draft for each in draft.buttons(groups) if each.name == name), None)


def random_gestures(draft, random):
    """The drafts that a few blind gestures lead to, and those that buttons and ways offer."""
    piles = lying(draft)
    zones = [*piles, NEW_MELD]
    cards = [HeldCard(zone, card) for zone in zones[:-1] for card in piles[zone][-16:]]
    shown = [each for each in cards if each.card]
    found = []
    for attempt in range(8):
        lifted = random.sample(shown if attempt else cards, random.choice((1, 1, 1, 2, 3)))
        for zone in zones:
            with suppress(Refusal):
                drops = draft.drops(tuple(lifted), zone)
                assert drops
                found += [drop.draft for drop in drops]
    offers = draft.buttons(draft.best_groups(())) + draft.meld_offers()
    return found + [offer.draft for offer in offers]
