"""The sections of the rules, fitted to a printed deck and its options."""

from dataclasses import replace

from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.locale import N_
from rainbowcards.parts.words import Edition, Section, goals_in_order

NEAREST_WINS = N_(
    "If no rainbow is whole by then, all show their cards, and whoever lacks the fewest wins. Of equals, the shape "
    "with fewer corners wins."
)


def goal(section: Section, edition: Edition) -> Section:
    words, goals = edition.words, edition.goals
    own = edition.options.get("colours", {})
    shape = max(SHAPES, key=lambda shape: (len(_cards(edition, shape)), shape in own))
    section = replace(section, illustrations=tuple(_cards(edition, shape)))
    if "goal" not in edition.options:
        return section
    if len(set(goals)) > 1:
        whole = words.gettext(
            "Be the first to hold enough different cards of one shape: that counts as a whole rainbow."
        )
        return replace(section, paragraphs=(whole, goals_in_order(edition)), notes=())
    whole = words.ngettext(
        "Be the first to hold %(count)d card of one shape: that counts as a whole rainbow.",
        "Be the first to hold %(count)d different cards of one shape: that counts as a whole rainbow.",
        goals[0],
    )
    return replace(
        section, paragraphs=(whole % {"count": goals[0]},), illustrations=section.illustrations[: goals[0]], notes=()
    )


def getting_ready(section: Section, edition: Edition) -> Section:
    shapes = sum(bool(_cards(edition, shape)) for shape in SHAPES)
    if "rainbows" in edition.options or shapes <= edition.options.get("players", 2) + 1:
        section = replace(section, notes=())
    if "sun" in edition.deck and "rain" in edition.deck:
        return section
    deal = edition.words.gettext(
        "Put the treasure and the level cards aside, and shuffle the rest. Deal seven each, and turn one up to start "
        "the discard pile. The youngest starts."
    )
    return replace(section, paragraphs=(deal,))


def turn(section: Section, edition: Edition) -> Section:
    draw, take, steal_or_rain = section.paragraphs
    may_take, rains = edition.options.get("open_discard", True), "rain" in edition.deck
    if not (may_take and rains):
        draw = edition.words.gettext("Do one of these things. Draw a card, and discard any card.")
    if not rains:
        steal_or_rain = edition.words.gettext("Or steal. Afterwards, everyone holds seven cards again.")
    illustrations = ("back", *[card for card in edition.deck if "-" in card][-1:])
    return replace(section, paragraphs=(draw, *[take] * may_take, steal_or_rain), illustrations=illustrations)


def stealing(section: Section, edition: Edition) -> Section:
    if "sun" in edition.deck:
        return section
    return replace(
        section, heading=edition.words.gettext("Stealing"), paragraphs=section.paragraphs[:1], illustrations=()
    )


def rain(section: Section, edition: Edition) -> Section | None:
    if "rain" not in edition.deck:
        return None
    if edition.options.get("rain") == "hard":
        hard = edition.words.gettext(
            "Set your rain card aside and draw a card. Take a card blind from the player on your right. Swap a card "
            "blind with each of the others in turn, then give one to the player on your right. Discard the rain card."
        )
        return replace(section, paragraphs=(hard,))
    is_easy = "rain" in edition.options or edition.options.get("players") == 2
    return replace(section, paragraphs=section.paragraphs[:1]) if is_easy else section


def sunset(section: Section, edition: Edition) -> Section | None:
    if "sunset" not in edition.options:
        return None
    turns = edition.options["sunset"]
    limit = edition.words.ngettext("Each player gets %(count)d turn.", "Each player gets %(count)d turns.", turns)
    return replace(section, paragraphs=(f"{limit % {'count': turns}} {section.paragraphs[1]}",), illustrations=())


def _cards(edition: Edition, shape: str) -> list[str]:
    return [card for card in edition.deck if card.startswith(f"{shape}-")]
