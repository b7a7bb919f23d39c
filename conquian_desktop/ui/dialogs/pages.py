"""The rules, the keys, the cards as dealt, and About."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from conquian_desktop import __version__
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.desktop.licences import licence_notices
from conquian_desktop.presentation.reading import DealtCards, RulesInForce
from conquian_desktop.ui.dialogs.page import TextPage
from conquian_desktop.words import isolate, tr

_CARDS_IN_A_ROW = 16


def rules_page(rules: RulesInForce, art: CardArt, parent: QWidget) -> TextPage:
    page = TextPage("rules", tr("The rules of {game}", game=rules.game), parent)
    for topic in rules.topics:
        page.heading(topic.title)
        for paragraph in topic.paragraphs:
            page.paragraph(paragraph)
        if topic.melds:
            page.cards(art, [tuple(meld.split()) for meld in topic.melds])
    page.heading(tr("House rules in force"))
    page.grid(rules.house_rules)
    return page.typeset()


def keys(commands: Sequence[tuple[str, str]], parent: QWidget) -> TextPage:
    page = TextPage("keys", tr("Keyboard"), parent)
    page.heading(tr("On the table"))
    page.grid(
        (
            (tr("Arrow keys"), tr("Move among the cards and places")),
            (tr("Space", meaning="the key"), tr("Turn a card from the stock")),
            (tr("Space or Enter"), tr("Lift a card, or drop the lifted cards here")),
            (tr("Shift and Space"), tr("Lift one more card")),
            (tr("Shift and an arrow"), tr("Move a card along your hand")),
            (tr("Tab", meaning="the key"), tr("Go to the buttons on the table")),
            (isolate("1 – 6"), tr("Lay one of the melds that are offered")),
        )
    )
    page.heading(tr("Commands"))
    page.paragraph(tr("On a keyboard of another script, such as Arabic, press the same keys."))
    page.grid((isolate(key), title.removesuffix("…")) for key, title in commands)
    return page.typeset()


def dealt_page(dealt: DealtCards, art: CardArt, parent: QWidget) -> TextPage:
    page = TextPage("as_dealt", tr("The cards as dealt"), parent)
    page.paragraph(
        tr("Every card was fixed before the first move. The computer saw only its own hand.")
    )
    for name, hand in dealt.hands:
        page.heading(name)
        page.cards(art, [hand], 7)
    page.heading(tr("The stock, with its top card at the left"))
    for start in range(0, len(dealt.stock), _CARDS_IN_A_ROW):
        page.cards(art, [dealt.stock[start : start + _CARDS_IN_A_ROW]], 7)
    return page.typeset()


def about(parent: QWidget) -> TextPage:
    page = TextPage("about", tr("About Conquian Desktop"), parent)
    page.heading(f"Conquian Desktop {__version__}")
    page.paragraph(tr("Conquian and Konkan against the computer. It never uses the network."))
    page.paragraph(
        tr("The computer sees only what a player in its seat would, and no level changes the deal.")
    )
    page.paragraph(tr("The Spanish and Arabic texts were written by a language model."))
    page.heading(tr("Licences"))
    page.verbatim(licence_notices())
    return page.typeset()
