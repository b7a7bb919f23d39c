"""The values of the daily deals, the ladder, the puzzles and the lessons."""

from collections.abc import Sequence
from datetime import date

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play import daily, ladder, puzzles
from conquian_desktop.play.daily import DailyDeal, Result
from conquian_desktop.play.ladder import Rung
from conquian_desktop.play.modes.lesson import finished_lessons, lessons_of
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.puzzles import Puzzle
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.home.naming import art_of, face_of, listed
from conquian_desktop.presentation.home.values import Art, Day, Face, Item, Section
from conquian_desktop.storage.progress import Progress
from conquian_desktop.words import Phrase, tr, tr_n

NEXT = "next"  # the key of puzzles of every kind
_SOLVERS = ("rabbit", "fox", "jaguar")  # whose portraits stand beside the difficulties
_SIGNS = {"won": "", "drawn": "=", "lost": "×"}
_BEATEN = {Rung.HELPED: Phrase("Beaten, with help"), Rung.WON: Phrase("Beaten")}


def deals_on(day: date, yours: YourGame, activities: Activities) -> list[DailyDeal]:
    """Those of the person's game, and then any other that they began on that day."""
    own = daily.deals_of(day, yours.game, yours.preset.name)
    played = daily.results(activities.profiles.progress(), day)
    begun = (
        each for each in daily.deals_of(day) if each in played or activities.is_under_way(each)
    )
    return list(dict.fromkeys((*own, *begun)))


def _company(deal: DailyDeal) -> str:
    names = [CHARACTERS[each].name for each in deal.opponents]
    if ladder.has_partners(YourGame(deal.game, deal.options)):
        partner = names.pop(1)
        return tr("With {partner}, against {names}", partner=partner, names=listed(names))
    return tr("Against {names}", names=listed(names))


def _deal_item(
    deal: DailyDeal, own: Result | None, expert: Result | None, activities: Activities
) -> Item:
    title, art = tr("Deal {number}", number=deal.place + 1), Art(faces=deal.opponents)
    if own is None:
        begun = activities.is_under_way(deal)
        go_on, play = tr("Go on", meaning="with a daily deal"), tr("Play", meaning="a daily deal")
        return Item(deal.key, title, _company(deal), art, go_on if begun else play)
    note = tr(
        "You: {own} · Expert: {expert}", own=own.words, expert=expert.words if expert else "…"
    )
    if deal == activities.to_watch:
        note = tr("The expert is still playing your cards…")
    art = art._replace(sign=_SIGNS[own.outcome])
    return Item(deal.key, title, note, art, tr("Watch the expert"), done=True)


def _summary(deals: Sequence[DailyDeal], results: Sequence[dict[DailyDeal, Result]]) -> str:
    own, expert = ([found[deal] for deal in deals if deal in found] for found in results)
    if len(own) < len(deals):
        return tr(
            "The deals grow harder as you go. After each, see how the expert did with the same "
            "cards."
        )
    won, theirs = (sum(each.outcome == "won" for each in found) for found in (own, expert))
    if len(expert) < len(deals):
        return tr("You won {won} of {count}.", won=won, count=len(deals))
    words = Phrase("You won {won} of {count}. With the same cards, the expert won {expert}.")
    return str(words.fill(won=won, count=len(deals), expert=theirs))


def _with_table_size(words: object, players: int, yours: YourGame) -> str:
    if players == yours.options.players:
        return str(words)
    size = Phrase("This is for a table of {count}, not your usual {usual}.")
    return f"{words} {size.fill(count=players, usual=yours.options.players)}"


def streak_words(progress: Progress, today: date) -> str:
    """The empty string until there are two days in a row."""
    now, _ = daily.streaks(daily.days_played(progress), today)
    return tr_n("{n} day in a row", "{n} days in a row", now) if now > 1 else ""


def day_of(day: date, today: date, yours: YourGame, activities: Activities) -> Day:
    progress, deals = activities.profiles.progress(), deals_on(day, yours, activities)
    own, expert = results = [daily.results(progress, day, who) for who in (daily.OWN, daily.EXPERT)]
    series, items = deals[0].series, []
    for deal in deals:
        item = _deal_item(deal, own.get(deal), expert.get(deal), activities)
        items.append(item if deal in series else item._replace(title=str(deal.title)))
    played = {
        each: min(done / len(series), 1) for each, done in daily.days_played(progress).items()
    }
    streak, best = streak_words(progress, today), daily.streaks(played, today)[1]
    if best > daily.streaks(played, today)[0] and best > 1:
        longest = tr_n("Longest streak: {n} day", "Longest streak: {n} days", best)
        streak = f"{streak} · {longest}" if streak else longest
    shared = daily.shared_text(progress, series) if own.keys() & series else ""
    summary = _with_table_size(_summary(series, results), series[0].options.players, yours)
    return Day(tuple(items), summary, streak, played, shared)


def _rung_item(rung: str, number: int, standing: Rung) -> Item:
    rivals = ladder.rivals(rung)
    last = CHARACTERS[rivals[-1]]
    note = str(last.description)
    if rung in ladder.PARTNERS:
        note = tr("Your partner: {name}", name=CHARACTERS[ladder.PARTNERS[rung]].name)
    offer = str(_BEATEN.get(standing, LEVELS[last.level]))
    art = Art(faces=rivals, sign=str(number))
    return Item(rung, str(ladder.rivals_name(rung)), note, art, offer, standing is not Rung.OPEN)


def ladders_of(progress: Progress, yours: YourGame, name: str) -> list[Section]:
    """One for playing alone, and one for partners if the game has them. The person's own first."""
    standings, sections = ladder.rungs(progress, yours.game), []
    alone = Phrase("{game}, for two. {match}"), tr("On your own"), ladder.ALONE
    paired = Phrase("Two against two. {match}"), tr("With a partner"), tuple(ladder.PARTNERS)
    for words, title, rungs in (paired, alone) if ladder.has_partners(yours) else (alone, paired):
        if rungs[0] in standings:
            rules = ladder.rules_on(rungs[0], yours)
            game = name if rules.preset == yours.preset else rules.preset.title
            note = words.fill(
                game=game, match=progress_kits()[yours.game].ladder.words(rules.options)
            )
            items = (_rung_item(each, n, standings[each]) for n, each in enumerate(rungs, 1))
            about = _with_table_size(note, rules.options.players, yours)
            sections.append(
                Section(title, about, (*items,), ladder.next_rung(progress, yours) or "")
            )
    return sections


def puzzles_by_kind(yours: YourGame, activities: Activities) -> dict[str, Sequence[Puzzle]]:
    """All of them under `NEXT`, then by difficulty, and the person's own mistakes last."""
    mined = puzzles.mined(yours.game, puzzles.preset_for(yours).name)
    own = puzzles.mistakes(activities.past.reviewed_deals(yours.game))
    graded = {
        f"difficulty-{level}": [each for each in mined if each.difficulty == level]
        for level in puzzles.DIFFICULTIES
    }
    return {NEXT: [*mined, *own], **graded, puzzles.OWN: own}


def puzzles_of(yours: YourGame, activities: Activities) -> Section:
    profiles, kinds = activities.profiles, puzzles_by_kind(yours, activities)
    solved, entries = puzzles.solved(profiles.progress()), (g.entry for g in activities.past.games)
    gone = puzzles.solved_and_gone(profiles.progress(), yours.game, entries, kinds[puzzles.OWN])
    titles = tr("Next puzzle"), *map(str, puzzles.DIFFICULTIES.values()), tr("Your own mistakes")
    faces: tuple[Face, ...] = (*_SOLVERS, face_of(profiles, profiles.current))
    arts, items = (art_of(yours), *(Art(faces=(face,)) for face in faces)), []
    for (key, among), title, art in zip(kinds.items(), titles, arts, strict=True):
        more = gone if key == NEXT else 0
        done, count = more + sum(each.id in solved for each in among), more + len(among)
        tally = tr("Solved: {done} of {count}", done=done, count=count)
        items.append(
            Item(
                key,
                title,
                tally if among else tr("None for now"),
                art,
                done=bool(among) and done == count,
                share=done / count if among else 0,
                enabled=bool(among),
            )
        )
    note = tr("Each teaches a principle, named once you solve it. Those that you miss come back.")
    return Section("", note, tuple(items), NEXT)


def drill_of(principle: str, yours: YourGame, activities: Activities) -> list[Puzzle]:
    mined = puzzles.mined(yours.game, puzzles.preset_for(yours).name)
    return puzzles.drill(principle, mined, activities.past.reviewed_deals(yours.game))


def course_of(progress: Progress, yours: YourGame) -> Section:
    lessons = zip(lessons_of(yours), finished_lessons(progress, yours), strict=True)
    items = tuple(
        Item(f"lesson-{n}", str(lesson.title), art=Art(sign=str(n + 1)), done=done)
        for n, (lesson, done) in enumerate(lessons)
    )
    note = tr(
        "Each lesson is a move or two, and the last is a whole deal. Your game waits for you."
    )
    return Section("", note, items, next((item.key for item in items if not item.done), ""))
