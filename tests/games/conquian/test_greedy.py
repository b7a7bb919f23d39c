"""Greedy never changes, since figures in docs/strength.md are measured against it."""

from itertools import combinations

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.melds import PACK, is_meld
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.games.konkan.rules.laying import ends, opens
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.cards import JOKER, joined, without
from tests.games.playing import turns
from tests.rules.tables import KONKAN, conquian_at, konkan_at


def live_mates(view, held, card):
    """The unseen cards that would make three with this card and another that is held."""
    table = view.table
    seen = (*held, card, *table.dead, *joined(joined(table.melds)), *view.secret[:1])
    if any(is_meld((card, *pair), 8) for pair in combinations(held, 2)):
        return len(PACK)
    return sum(any(is_meld((card, own, new), 8) for own in held) for new in without(PACK, seen))


def test_conquian_in_real_play():
    met = set()
    for _, view in turns("conquian"):
        table, legal = view.table, list(legal_moves(view))
        move, takes = choose("conquian", view, "greedy", 0), [m for m in legal if type(m) is Take]
        if any(take.discard is None for take in takes):
            met.add("wins")
            assert move.discard is None
        elif takes:
            fewest = min(len(joined(take.melds)) for take in takes)
            takes = [take for take in takes if len(joined(take.melds)) == fewest]
            assert len(joined(move.melds)) == fewest
            may_hit = view.hand_sizes[table.after(view.seat)] > 0
            hits = [take for take in takes if take.hit is not None and may_hit]
            met.add("hits" if hits else "takes")
            assert (move.hit is not None) == bool(hits)
            held = {*view.hand, *joined(move.melds)}
            needs = {
                t.discard: live_mates(view, held - {t.discard}, t.discard) for t in hits or takes
            }
            assert needs[move.discard] == min(needs.values())
        elif table.face_up:
            forces = table.can_force and view.hand_sizes[table.before(view.seat)] > 0
            met.add("forces" if forces else "passes")
            assert move == (Force if forces else Pass)(view.seat)
    assert met == {"wins", "hits", "takes", "forces", "passes"}


def test_conquian_lays_three_cards_where_five_would_go():
    view = conquian_at("5H", "JH 7H 6H 4H 4S 3S 2S KD 7D 6D").view(0)
    move = choose("conquian", view, "greedy", 0)
    assert (len(joined(move.melds)), move.discard) == (3, "KD")


def test_konkan_in_real_play_goes_down_at_once_and_keeps_nothing_that_fits():
    opened = 0
    for _, view in turns("konkan"):
        table, move = view.table, choose("konkan", view, "greedy", 0)
        if table.phase is not Phase.DRAWN:
            continue
        if view.seat not in table.down:
            ways = packings(view.hand, table.options.low_ace, 2)
            could = any(way.count == 14 or (way.count < 15 and opens(table, way)) for way in ways)
            opened += could
            assert bool(move.steps) == could
        if move.steps or view.seat in table.down:
            result = check_play(table, view.hand, move)
            assert not any(ends(meld, 2).intersection(result.hand) for meld in result.laid.melds)
    assert opened > 5


def greedy_at(*position, **rules):
    state = konkan_at(*position, **rules)
    move = choose("konkan", state.view(0), "greedy", 0)
    return move, KONKAN.apply(state, move)


def test_konkan_picks_up_whenever_it_may():
    assert greedy_at("TC JC 7D 7H 7S", top="QC")[0].pickup
    assert greedy_at("TC JC 5D 5H 5S", top="QC")[0] == Draw(0)  # 45 points
    assert greedy_at("KH 9D", "2C 3C 4C", top="5C", down=True)[0] == Draw(0)
    assert greedy_at("KH 9D", "2C 3C 4C", top="5C", down=True, pickup_lay_off=True)[0].pickup


def test_konkan_picks_up_with_a_joker_that_it_first_frees():
    for hand, table in (("3C 9H KS 2D", "2C X 4C"), ("8D 8S 9H KS 2D", "8C 8H X")):
        move, after = greedy_at(hand, table, top="9D", down=True)
        assert move.pickup
        assert sorted(after.table.melds[-1].cards) == ["9D", "9H", JOKER]


def test_konkan_discards_its_highest_card_that_is_in_no_meld_or_pair():
    assert greedy_at("KH KS QC JC 9D 4S 2H", down=True)[0] == Play(0, "9D")
    assert greedy_at("AS AH AD KH KS 9D")[0].discard not in {"AS", "AH", "AD", "KH", "KS"}
