"""Short ways to write moves and zones in the window's tests."""

from conquian_desktop.games.table.piles import Kind, Zone, hand_of

YOUR_HAND = hand_of(0)


def meld(seat, number):
    return Zone(Kind.MELD, seat, number)


def do(seat, name, **more):
    return {"seat": seat, "do": name, **more}


def take(seat, *melds, **more):
    return do(seat, "take", melds=list(melds), **more)


def play(seat, discard, *melds):
    return do(seat, "play", steps=[{"meld": cards} for cards in melds], discard=discard)


def your_last(driver):
    sitting = driver.sitting
    return sitting.game.write_move([move for move in sitting.moves if move.seat == 0][-1])
