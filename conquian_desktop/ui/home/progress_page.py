"""Skill with its uncertainty and its trend, and luck beside it."""

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play import skill
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Button, Panel, grid, text
from conquian_desktop.ui.home.skill_chart import SkillChart
from conquian_desktop.ui.widgets.layouts import Stretch, hbox
from conquian_desktop.words import Phrase, isolate, tr, tr_n

_UNKNOWN = "–"
_TRENDS = {
    1: (Phrase("Rising"), Phrase("Your choices cost clearly less than they did.")),
    0: (Phrase("Steady"), Phrase("Any change so far could be chance.")),
    -1: (Phrase("Falling"), Phrase("Your choices cost clearly more than they did.")),
}
_LUCK = {
    1: Phrase("The cards ran your way."),
    0: Phrase("The cards ran about evenly."),
    -1: Phrase("The cards ran against you."),
}


def _deals(visit: Visit) -> list[skill.DealFigures]:
    return [figures for _, figures in visit.activities.reviewed_deals(visit.game)]


def _with_margin(figure: skill.Skill) -> str:
    words = tr(
        "{figure} ± {margin}", figure=round(figure.figure), margin=max(round(figure.margin), 1)
    )
    return isolate(words)


def _more_needed(count: int) -> str:
    return tr_n(
        "{n} deal to go, with no hint or undo.", "{n} deals to go, with no hint or undo.", count
    )


class ProgressPage(HomePage):
    name, title = "progress", Phrase("Progress")

    @classmethod
    def note(cls, visit: Visit) -> str:
        figure = skill.skill_of(_deals(visit), progress_kits()[visit.game].halving_cost)
        if not figure:
            return tr("Skill, luck and statistics")
        return tr("Skill: {figure}", figure=_with_margin(figure))

    def fill(self) -> None:
        em, deals, challenges = self.em, _deals(self.visit), progress_kits()[self.game]
        skills = skill.skill_over_time(deals, challenges.halving_cost)
        early = _UNKNOWN, _more_needed(skill.FEWEST - len(deals))
        figure: tuple[object, object] = early
        luck: tuple[object, object] = early
        if skills:
            count = min(len(deals), skill.RECENT)
            basis = tr_n(
                "Out of 100, from your last {n} deal.",
                "Out of 100, from your last {n} deals.",
                count,
            )
            mean, run = skill.luck_of(deals)
            figure = _with_margin(skills[-1]), basis
            note = tr("{luck} This is what they added to your chances in a deal.", luck=_LUCK[run])
            luck = tr("{share}%", share=f"{round(100 * mean):+}"), note
        way = skill.trend(deals)
        trend = (
            (_UNKNOWN, _more_needed(2 * skill.FEWEST - len(deals))) if way is None else _TRENDS[way]
        )
        panels = [
            self._figure(tr("Skill"), *figure),
            self._figure(tr("Trend"), *trend),
            self._figure(tr("Luck"), *luck),
        ]
        self.column.addLayout(grid(panels, len(panels), em))
        marks = {str(LEVELS[level]): mark for level, mark in challenges.level_skills.items()}
        self.column.addWidget(Panel(em, SkillChart(skills, marks, em)), 1)
        self.first = Button("statistics", tr("History and statistics…"), self.visit.show_statistics)
        explanation = text(self._explanation(), 0.92 * em, soft=True)
        self.column.addLayout(hbox((explanation, 1), self.first, spacing=round(1.5 * em)))

    def _explanation(self) -> str:
        words = tr(
            "Skill goes by what your choices gave away against the expert's, whatever the cards "
            "did. Deals with a hint or an undo, and practice, don't count."
        )
        left = sum(entry.game == self.game for entry in self.activities.skill_review.waiting)
        return (
            f"{words} {tr('Games still to be reviewed: {count}.', count=left)}" if left else words
        )

    def _figure(self, title: str, figure: object, note: object) -> Panel:
        heading = text(title, self.em, bold=True, soft=True, centred=True)
        number = text(figure, 2 * self.em, bold=True, centred=True)
        below = text(note, 0.92 * self.em, soft=True, centred=True)
        panel = Panel(self.em, heading, number, below, Stretch())
        panel.setObjectName("figure")
        panel.setAccessibleName(f"{title}: {figure}. {note}")
        return panel
