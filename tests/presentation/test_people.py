"""Several people at one table."""

from collections import Counter
from random import Random

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.registry import rules_of
from conquian_desktop.games.table.piles import Kind, hand_of
from conquian_desktop.play import new_games
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.rules.cards import FACES, by_rank, joined, without
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import parse_record, record_bytes
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardList, CardName
from tests.driver.headless import HeadlessTable

ANA, LUIS, COMPUTER = Player("Ana", human=True), Player("Luis", human=True), Player(level="easy")


def seated(game, players, number=1, rules=(), **table_rules):
    options = rules_of(game).options({"players": len(players), **dict(rules)})
    table = HeadlessTable()
    table.play(
        new_games.new_record(rules_of(game), options, Notes("", players, **table_rules), number)
    )
    return table


def hand(table, seat):
    rows = sorted(
        (row for row in table.snapshot.cards if row.zone == hand_of(seat)), key=lambda r: r.place
    )
    return [row.card for row in rows]


def pass_on(table):
    """The viewer plays until the cover comes down, and the next person lifts it."""
    while not table.snapshot.cover:
        table.move()
        table.settle()
    cover = table.snapshot.cover
    table.session.uncover()
    table.settle()
    return cover


def cards_named(value):
    """Every card anywhere in a part of a snapshot."""
    if isinstance(value, str):
        return {value} & set(FACES)
    if isinstance(value, Phrase):
        value = tuple(value.values.values())
    elif isinstance(value, CardName | CardList):
        value = tuple(vars(value).values())
    return set().union(*map(cards_named, value)) if isinstance(value, tuple | list) else set()


def ever_seen(states, seat):
    """The cards that the seat has held, with those that were public. None is a bystander."""
    seen = set()
    for state in states:
        table = state.table
        if seat is not None:
            seen.update(state.hands[seat], state.secrets[seat])
        if hasattr(table, "face_up"):
            seen.update(cards_named((table.face_up, table.melds, table.dead)))
        else:
            seen.update(table.discards, *(meld.cards for meld in table.melds), *table.known)
            seen.update(
                cards_named([list(meld.missing) for meld in table.melds if not meld.is_run])
            )
            seen.update(meld.card_at(at) for meld in table.melds for at in meld.places)
    return seen


@pytest.mark.parametrize("seed", range(8))
def test_no_hidden_card_reaches_another_person(seed, monkeypatch):
    worked_out = {}

    def insight(game, view):
        """It stands in for the coach's, and would give the hand away to any other viewer."""
        worked_out.setdefault(view.seat, set()).update(view.hand)
        return Insight({}, dict.fromkeys(view.hand, 1), ({},) * len(view.hand_sizes))

    monkeypatch.setattr("conquian_desktop.coach.advice.insight", insight)
    rng = Random(seed)
    game = "konkan" if seed % 4 == 0 else "conquian"
    players = tuple(rng.sample([ANA, LUIS, rng.choice((COMPUTER, Player(human=True)))], 3))
    rules = {"hand_size": 8, "exchange": seed % 2 == 1} if game == "conquian" else {}
    table = seated(game, players, seed + 1, rules, skip_passes=rng.random() < 0.5)
    table.mode.match.notes.numbers.clear()  # or the log would name the cards of the cut
    table.session.lay_table()
    table.session.configure(TableOptions(drawer=True))
    session, covers, stock = table.session, 0, 99

    def relaunch():
        session.enter(mode_for(parse_record(record_bytes(table.mode.match.record))))

    def play():
        if not table.step():
            session.uncover() if table.mode.covered else table.move()

    for _ in range(260):
        table.snapshots.clear()
        states = table.mode.match.sitting.states()
        rng.choices(
            [play, session.undo, session.redo, session.hints.ask, relaunch], [30, 3, 1, 1, 1]
        )[0]()
        sitting = table.mode.match.sitting
        if sitting.outcome:
            break
        states += sitting.states()
        for snapshot in table.snapshots:
            seat = None if snapshot.cover else snapshot.viewer
            covers += seat is None
            # A reason may name a card that nobody has seen, as one to wait for.
            spoken = () if snapshot.bar.is_remark else (snapshot.bar, snapshot.spoken)
            # So do the coach's notes, which must come from the viewer's own view.
            zones = tuple(row._replace(insight=None) for row in snapshot.zones)
            noted = cards_named([row.insight for row in snapshot.zones])
            assert noted <= worked_out.get(seat, set())
            parts = snapshot._replace(bar=None, spoken=spoken, counts=None, zones=zones)
            assert cards_named(parts) <= ever_seen(states, seat)
            faces = {row.zone for row in snapshot.cards if row.card and row.zone.kind is Kind.HAND}
            assert faces <= {hand_of(seat)}
            assert seat is not None or snapshot.counts.seen is None
            assert "number" not in str(snapshot.title)
        # What was shown of the stock stays out of it, whatever is undone.
        assert len(sitting.state.stock) <= stock
        stock = len(sitting.state.stock)
    assert covers > 5


def test_the_cover_names_the_next_person_and_recaps_what_they_missed():
    table = seated("konkan", (ANA, COMPUTER, LUIS), number=4)
    first = table.snapshot.viewer
    assert table.snapshot.cover and not any(hand(table, 0) + hand(table, 2))
    assert not {"hint", "undo", "by_suit"} & table.snapshot.enabled
    table.session.uncover()
    table.settle()
    pass_on(table)
    cover = pass_on(table)
    name, other = ("Ana", "Luis") if first == 0 else ("Luis", "Ana")
    assert (table.snapshot.viewer, str(cover.title)) == (first, f"Pass the computer to {name}")
    actors = {str(sentence).split()[0] for sentence in cover.recap}
    assert actors == {other, "Coyote"}
    assert Counter(hand(table, first)) == Counter(table.mode.state.hands[first])


def test_each_person_keeps_their_own_order_and_groups_through_a_relaunch():
    table = seated("konkan", (ANA, LUIS))
    table.session.uncover()
    pass_on(table)
    seat = table.snapshot.viewer
    table.selection.sort(by_rank)
    table.selection.nudge(table.session.table_state.ids_in(hand_of(seat))[-1], -1)
    groups = table.session.table_state.hand.cards
    other = table.mode.match.notes.hands[1 - seat]
    table.play(parse_record(record_bytes(table.mode.match.record)))
    assert table.mode.match.people == (0, 1) and table.snapshot.cover
    table.session.uncover()
    assert (
        table.session.table_state.hand.cards == groups
        and joined(groups) != table.session.table_state.draft.view.hand
    )
    pass_on(table)
    now = table.session.table_state.hand.cards
    assert joined(now) == without(joined(other), without(joined(other), joined(now)))


def test_open_hands_need_no_cover_and_leave_the_computers_hidden():
    table, viewers = seated("conquian", (ANA, LUIS, COMPUTER), hands_open=True), set()
    for _ in range(6):
        assert table.snapshot.cover is None and table.session.table_state.your_turn
        assert all(hand(table, 0) + hand(table, 1)) and not any(hand(table, 2))
        viewers.add(table.snapshot.viewer)
        table.move()
        table.settle()
    assert viewers == {0, 1}


@pytest.mark.parametrize("skip", [False, True])
def test_skipped_passes_call_a_person_only_for_a_choice(skip):
    table, idle = seated("conquian", (ANA, LUIS), number=6, skip_passes=skip), 0
    table.session.uncover()
    table.settle()
    while not table.session.table_state.over:
        if table.mode.covered:
            table.session.uncover()
            idle += table.session.table_state.draft.no_choice_pass() is not None
        else:
            table.move()
        table.settle()
    assert bool(idle) != skip


def test_a_discard_can_be_taken_back_until_the_next_person_looks():
    table = seated("konkan", (ANA, LUIS))
    table.session.uncover()
    first = table.snapshot.viewer
    table.move()
    table.settle()
    table.session.undo()
    assert (table.mode.position, table.snapshot.viewer) == (0, first) and table.snapshot.cover
    table.session.uncover()
    pass_on(table)
    assert "undo" not in table.snapshot.enabled


def test_one_person_in_another_seat_is_you_and_is_never_covered():
    table = seated("conquian", (COMPUTER, Player(human=True)))
    table.finish_deal()
    assert [str(seat.name) for seat in table.snapshot.seats] == ["Coyote", "You"]
    assert {
        (snapshot.viewer, snapshot.cover)
        for snapshot in table.snapshots
        if snapshot.serial == table.snapshot.serial
    } == {(1, None)}


def test_each_computer_seat_is_asked_at_its_own_level(monkeypatch):
    asked = set()

    def choose(game, view, level, seed):
        asked.add((view.seat, level))
        return rules_of(game).plain_move(view)

    monkeypatch.setattr(advice, "choose", choose)
    players = (Player(level="hard"), Player(human=True), Player(level="expert"))
    table = seated("conquian", players)
    table.finish_deal()
    assert {each for each in asked if each[1] != "medium"} == {
        (0, "hard"),
        (1, "greedy"),
        (2, "expert"),
    }


def test_playing_on_from_a_persons_seat_gives_the_other_people_to_the_computer():
    table = seated("conquian", (ANA, LUIS))
    table.finish_deal()
    record = table.mode.match.record
    table.session.enter(Replay(record, 0, viewer=1))
    assert table.snapshot.viewer == 1 and "undo" not in table.snapshot.enabled
    table.play(new_games.branch(record, 0, 3, 1))
    assert [str(seat.name) for seat in table.snapshot.seats] == ["Coyote", "Luis"]
    assert table.session.table_state.your_turn and table.snapshot.viewer == 1
