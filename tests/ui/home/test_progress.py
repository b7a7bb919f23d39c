import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog

from conquian_desktop.play import skill
from conquian_desktop.play.skill import DealFigures
from conquian_desktop.storage.profiles import FIRST
from conquian_desktop.ui.widgets.theme import colours
from tests.storage.samples import copy_home
from tests.storage.test_history import released, zeroed
from tests.ui.home.visiting import all_words, click, finish, home_of, part, won_by


def classic(you):
    you.program.home.presenter.choose_game("conquian/classic", 2)
    return you


def figures(you):
    you.program.home.open("progress")
    names = ("deals", "matches", "score", "streak")
    return [part(you, name).accessibleName().rpartition(": ")[2] for name in names]


def column(you, number):
    model = part(you, "games").model()
    return [model.index(row, number).data() for row in range(model.rowCount())]


def test_the_figures_show_from_the_first_deal_and_count_deals_and_matches_apart(launch):
    you = launch()
    assert figures(you) == ["0", "0", "0", "0"]
    finish(you, won_by(0, you, "fox", first_to=2))
    assert figures(you) == ["1", "0", "1", "1"]
    match, dealer = you.record, you.sitting.standing.dealer
    wins = (won_by(0, you, "fox", after=after).sitting for after in range(0, 999, 5))
    second = next(each.deals[0] for each in wins if each.deals[0].deal.dealer == dealer)
    match.sitting.add_deal(second.deal)
    for move in second.moves:
        match.sitting.push(move)
    finish(you, match)
    finish(you, won_by(1, you, "fox"))
    assert figures(you) == ["2", "1", "1", "0"]
    assert part(you, "deals").accessibleDescription() == "Of 3 played"
    assert part(you, "chart-wins").accessibleDescription() == "100% 100% 67%"


def test_people_are_named_and_each_pair_has_a_record(launch):
    you = launch()
    profiles = you.program.profiles
    profiles.change(FIRST, name="Inés")
    ana = profiles.add("<b>Ana")
    for after, winner in enumerate((0, 0, 1)):
        record = won_by(winner, you, "fox", after=100 * after)
        record.notes.players = profiles.current.player, ana.player
        finish(you, record)
    you.program.home.open("progress", part="rivals")
    rival = part(you, "rival-0")
    assert (rival.accessibleName(), rival.accessibleDescription()) == ("<b>Ana", "Deals: 2–1")
    click(you, "part-history")
    assert column(you, 2) == ["<b>Ana"] * 3
    profiles.choose(ana.id)
    click(you, "part-rivals")
    rival = part(you, "rival-0")
    assert (rival.accessibleName(), rival.accessibleDescription()) == ("Inés", "Deals: 1–2")


def test_games_of_the_first_release_earn_medals_which_are_then_drawn_in_gold(launch, home):
    def gold(name):
        image = part(you, name).grab().toImage()
        points = ((x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2))
        hues = (QColor(image.pixel(*point)) for point in points)
        return sum(35 < each.hsvHue() < 50 and each.hsvSaturation() > 130 for each in hues)

    released(home, 3)
    you = classic(launch())
    you.program.home.open("progress", part="medals")
    assert part(you, "first").accessibleName().endswith(": Earned")
    assert part(you, "hundred").accessibleName().endswith(": Not earned yet")
    assert gold("first") > 50 and gold("hundred") == 0
    you.keys([Qt.Key.Key_Down])
    assert home_of(you).verticalScrollBar().value() > 0


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_player_who_has_improved_sees_the_skill_rise_the_way_that_they_read(launch, language):
    you = launch(language=language)
    history = you.program.profiles.history()
    record = won_by(0, you, "fox")
    history.add(record)
    deals = [DealFigures(0, 10, cost, 0) for cost in [2.0] * 10 + [0.0] * 40]
    history.save_review(history.entries()[0], skill.written(deals))
    you.program.home.open("progress")
    image, accent = part(you, "chart-skill").grab().toImage(), colours().accent.rgb()
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    line = sorted(point for point in points if image.pixel(*point) == accent)
    first, last = (line[0], line[-1]) if language == "en" else (line[-1], line[0])
    assert first[1] > 0.8 * image.height() and last[1] < 0.2 * image.height()
    marks = [mark for _, mark in you.program.home.presenter.progress().overview().skill.marks]
    assert marks == sorted(marks) and marks[-1] > 0.9  # from the easy level to the expert


def test_the_costliest_principle_leads_to_its_drill_and_back(launch):
    you = classic(launch())
    history, record = you.program.profiles.history(), won_by(0, you, "fox")
    position = next(n for n, move in enumerate(record.sitting.moves) if move.seat == 0)
    history.add(record)
    faults = [(skill.Fault(position, "take", 0.2),) * count for count in [2] * 5 + [1] * 5]
    deals = [DealFigures(0, 10, 0.4, 0, (), each) for each in faults]
    history.save_review(history.entries()[0], skill.written(deals))
    you.program.home.open("progress")
    assert "Slips in your last 5 deals: 5. Down from 10." in all_words(you)
    home_of(you).ensureWidgetVisible(part(you, "take"))
    click(you, "take")
    assert str(you.snapshot.coach.title) == "Drill: Take what brings you nearer"
    assert you.session.mode.state == record.sitting.states()[position]
    you.session.press("leave")
    assert part(you, "take").isVisible()


def test_a_game_of_penalties_shows_their_mean(launch):
    you = launch()
    you.program.worker.held = True
    you.program.home.presenter.choose_game("konkan/51", 2)
    lost = won_by(1, you, "fox", game="konkan", players=2, rounds=1)
    for record in (lost, won_by(0, you, "fox", game="konkan", players=2, rounds=1)):
        you.program.profiles.history().add(record)
    mean = round((lost.sitting.outcome.scores[0] - 30) / 2)
    assert figures(you)[:3] == ["1", "0", str(mean)] and mean


def test_the_history_lists_your_game_or_all_and_exports_what_it_lists(launch, home, tmp_path):
    copy_home(home)
    you = launch(fresh=True)
    you.program.preferences.change(language="en")
    you.program.profiles.change(FIRST, name="=1+1")
    you.program.home.presenter.choose_game("conquian/classic", 2)
    you.window.commands["history"].trigger()
    click(you, "part-history")
    assert column(you, 1) == ["Classic"] and column(you, 4) == ["2501"]
    click(you, "games-all")
    assert column(you, 1) == ["Mexican", "Konkan, with a run, 1 round", "Classic"]
    click(you, "export")
    you.window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "games.csv"))
    you.dialog.reject()
    rows = (tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()
    assert len(rows) == 4 and rows[1].startswith("'=1+1") and "Saved as" in all_words(you)
    click(you, "view-tables")
    assert sorted(column(you, 6))[::2] == ["0%", "100%"]
    you.activate()
    part(you, "helped").setFocus()
    you.keys([Qt.Key.Key_End])
    with_help = len(column(you, 0))
    you.keys([Qt.Key.Key_Up])
    assert with_help + len(column(you, 0)) == 3 and with_help


def test_a_game_opens_although_the_file_was_damaged_after_it_was_listed(launch, home):
    history, you = released(home, 50), classic(launch())
    you.program.home.open("progress", part="history")
    history.path.write_bytes(zeroed(3)(history.path.read_bytes()))
    click(you, "open")
    assert home_of(you).isHidden() and you.sitting.finished and you.snapshot.replay


def test_the_list_follows_a_repair_that_lost_games(launch, home):
    history, you = released(home, 50), classic(launch())
    you.program.home.open("progress", part="history")
    for path in (history.path, history.backup):
        path.write_bytes(b"")
    click(you, "open")
    assert home_of(you).isVisible() and column(you, 0) == []
    assert "can't be opened" in all_words(you)


def test_a_long_history_is_read_in_the_background_and_only_once(launch, home, monkeypatch):
    monkeypatch.setattr("conquian_desktop.presentation.home.past_games._AT_ONCE", 0)
    monkeypatch.setattr("conquian_desktop.presentation.home.past_games._BATCH", 7)
    released(home, 12)
    you = classic(launch())
    assert figures(you)[0] == "0" and "only once" in part(you, "remark").text()
    you.program.worker.forget("skill")
    for _ in range(2):
        request = you.program.worker._waiting.pop(0)
        request.answered(request.function(*request.arguments))
    you.close()
    you = launch(fresh=True)
    assert figures(you)[0] == "12" and part(you, "remark") is None
