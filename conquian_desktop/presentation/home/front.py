"""The values of the front page: the ways to play, and how things stand on each page behind it."""

from datetime import date

from conquian_desktop.play import daily, house_rules, ladder, your_game
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.home import challenges
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.home.naming import art_of, face_in, face_of, listed
from conquian_desktop.presentation.home.progress import ProgressOf
from conquian_desktop.presentation.home.values import Art, Front, Item
from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.storage.copies import is_under_way
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import digits, tr, tr_n

GO_ON, DEAL, NEW_GAME = "continue", "deal", "new-game"  # the ways to play


def _table(profiles: Profiles, record: Record, art: Art) -> tuple[str, Art]:
    """Who else sits there and how long the match is, and the art with their faces."""
    played, notes = your_game.played_in(record), record.notes
    you = profiles.seats_in(notes).get(profiles.current.id, notes.people[0])
    side = next(side for side in record.sitting.sides if you in side)
    titles, seats = seat_names(notes).titles, range(len(notes.players))
    rivals = listed(titles[seat] for seat in seats if seat not in side)
    words = tr("Against {names}", names=rivals)
    for partner in (seat for seat in side if seat != you):
        words = tr("With {partner}, against {names}", partner=titles[partner], names=rivals)
    rule, chosen = house_rules.length_rule(played.rules), played.chosen
    if rule and chosen[rule.name] and rule.applies(chosen):
        words = f"{words} · {house_rules.length_title(rule, chosen[rule.name])}"
    return words, art._replace(faces=tuple(face_in(profiles, notes, n) for n in seats if n != you))


def _pages(activities: Activities, yours: YourGame, today: date) -> tuple[Item, ...]:
    profiles, art = activities.profiles, art_of(yours)
    progress, series = profiles.progress(), daily.deals_of(today, yours.game, yours.preset.name)
    played = len(daily.results(progress, today).keys() & series)
    days = tr("Played: {done} of {count}", done=played, count=len(series))
    streak = challenges.streak_words(progress, today)
    rungs, rung = (
        challenges.ladders_of(progress, yours, "")[0].items,
        ladder.next_rung(progress, yours),
    )
    rival = tr("You have beaten them all")
    if rung:
        rival = tr("Next up: {rival}", rival=ladder.rivals_name(rung))
    puzzles = challenges.puzzles_of(yours, activities).items[0]
    lessons = challenges.course_of(progress, yours).items
    learnt = sum(each.done for each in lessons)
    medals = ProgressOf(activities, yours).medals()
    earned = sum(each.done for each in medals)
    return (
        Item(
            "daily",
            tr("Today's deals"),
            f"{days}\n{streak}" if streak else days,
            art._replace(sign=digits(today.day)),
            share=played / len(series),
        ),
        Item(
            "ladder",
            tr("The ladder"),
            rival,
            Art(faces=ladder.rivals(rung or ladder.ALONE[-1])),
            share=sum(each.done for each in rungs) / len(rungs),
        ),
        puzzles._replace(key="puzzles", title=tr("Puzzles"), enabled=True),
        Item(
            "lessons",
            tr("Lessons"),
            tr("Finished: {done} of {count}", done=learnt, count=len(lessons)),
            art._replace(faces=("owl",)),
            share=learnt / len(lessons),
        ),
        Item(
            "progress",
            tr("Progress"),
            tr_n("{n} medal", "{n} medals", earned) if earned else tr("Wins, skill and medals"),
            Art(faces=(face_of(profiles, profiles.current),)),
            share=earned / len(medals),
        ),
    )


def front_of(
    activities: Activities, yours: YourGame, name: str, usual: Record, today: date
) -> Front:
    """`usual` is the game that Deal would start. A game under other rules never comes first."""
    record = activities.record_in_play
    played = your_game.played_in(record).preset
    begun = is_under_way(record) or bool(record.notes.practice)
    if begun and played == yours.preset:
        title, shown = tr("Your game is waiting"), record
        ways = [Item(GO_ON, tr("Go on", meaning="with your game")), Item(DEAL, tr("Deal again"))]
    else:
        title, shown = tr("Play {game}", game=name), usual
        ways = [Item(DEAL, tr("Deal", meaning="button that starts a game"))]
        ways += [Item(GO_ON, tr("Go on with {game}", game=played.title))] * begun
    note, art = _table(activities.profiles, shown, art_of(yours))
    new_game = Item(NEW_GAME, tr("New game…"))
    return Front(title, note, art, (*ways, new_game), _pages(activities, yours, today))
