"""The sections of the rules, fitted to a printed deck and its options."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rainbowcards.games.jellyfish.rules.rules import GOAL_TOGETHER, USUAL_AIR, goal_for
from rainbowcards.locale import N_
from rainbowcards.parts.words import Edition, Laid, Section, goals_in_order

PROFESSOR = N_(
    "Each player gets a secret tip, and only a run in one of its two colours counts. If that run "
    "is still there when your next turn begins, show your tip and win."
)
FRIENDLY_SEA = N_("Sharks and schools of fish do nothing. A rare specimen works as usual, and uses no air.")


def goal(section: Section, edition: Edition) -> Section:
    words, goals = edition.words, edition.goals
    if _is_together(edition):
        return _goal_together(section, edition)
    if len(set(goals)) > 1:
        run = words.gettext(
            "Every tentacle card has two colours. To win, lay enough cards in a row that show the same one."
        )
        return replace(section, paragraphs=(run, goals_in_order(edition)), illustrations=(), notes=())
    if goals:
        run = words.ngettext(
            "Every tentacle card has two colours. Lay %(count)d card in a row of the same colour, and you win.",
            "Every tentacle card has two colours. Lay %(count)d cards in a row of the same colour, and you win.",
            goals[0],
        )
        section = replace(section, paragraphs=(run % {"count": goals[0]},))
    return replace(section, illustrations=(), notes=() if "goal" in edition.options else section.notes)


def _goal_together(section: Section, edition: Edition) -> Section:
    words, goals = edition.words, edition.goals or [GOAL_TOGETHER]
    each = words.ngettext(
        "A tentacle is %(count)d card in a row of the same colour.",
        "A tentacle is %(count)d cards in a row that show the same colour.",
        goals[0],
    ) % {"count": goals[0]}
    if len(set(goals)) > 1:
        each = words.gettext("A tentacle is cards in a row that show the same colour.") + f" {goals_in_order(edition)}"
    return replace(section, paragraphs=(f"{words.goal} {each}",), illustrations=(), notes=())


def getting_ready(section: Section, edition: Edition) -> Section:
    lane = edition.words.gettext(
        "A row grows out of its arm, as in the picture. Turn a card round to keep your colour in one lane."
    )
    return replace(section, paragraphs=(*section.paragraphs, lane), layout=_table(edition))


def turn(section: Section, edition: Edition) -> Section:
    return replace(section, illustrations=("back", *_tentacles(edition)[-2:]))


def if_it_acts(encounter: str) -> Callable[[Section, Edition], Section | None]:
    def fitted(section: Section, edition: Edition) -> Section | None:
        is_dealt = any(card.endswith(f"+{encounter}") for card in edition.deck)
        return section if is_dealt and (encounter == "rare" or not _is_together(edition)) else None

    return fitted


def end(section: Section, edition: Edition) -> Section | None:
    if _is_together(edition):
        return None
    finish, empty_deck = section.paragraphs
    if edition.options.get("variant") == "professor":
        finish = edition.words.gettext(PROFESSOR)
    if len(set(edition.goals)) > 1:
        empty_deck = edition.words.gettext(
            "If the deck runs out first, whoever's longest run is nearest to their goal wins. Equals share the win."
        )
    return replace(section, paragraphs=(finish, empty_deck), illustrations=(_tips(edition)[0],))


def professor(section: Section, edition: Edition) -> Section | None:
    if "variant" in edition.options or sum(edition.deck[tip] for tip in _tips(edition)) < edition.options.get(
        "players", 2
    ):
        return None
    return replace(section, illustrations=("tip-back", _tips(edition)[-1]))


def together(section: Section, edition: Edition) -> Section | None:
    """Only if it is chosen, since the page has no room for it beside the usual ending."""
    if not _is_together(edition):
        return None
    words, air = edition.words, edition.options.get("air", USUAL_AIR)
    finish = words.gettext(
        "When your run is long enough, finish it with an unused tip in place of any encounter. Set the row aside, and "
        "pass as usual. The fourth tip wins for everyone."
    )
    breathe = words.gettext(
        "Lay out %(air)d buttons as bubbles of air, and take one away after each turn. When the last is gone, "
        "or there is no card to draw, swim up and try again."
    )
    paragraphs = finish, breathe % {"air": air}, words.gettext(FRIENDLY_SEA)
    return replace(section, paragraphs=paragraphs, illustrations=tuple(_tips(edition)[:2]))


def _is_together(edition: Edition) -> bool:
    return edition.options.get("variant") == "together"


def _tips(edition: Edition) -> list[str]:
    return [card for card in edition.deck if card.startswith("tip ")]


def _tentacles(edition: Edition) -> list[str]:
    """The plain ones, if there are any."""
    cards = [card for card in edition.deck if not card.startswith("tip ")]
    return [card for card in cards if "+" not in card] or cards


def _colours(card: str) -> list[str]:
    return card.removeprefix("tip ").partition("+")[0].split("-")


def _table(edition: Edition) -> tuple[Laid, ...]:
    """The body, with a winning row on one arm, and the start of another's."""
    players, cards = edition.options.get("players", 4), _tentacles(edition)
    body = [
        Laid(f"body-{arm + 1}" + ("" if arm < players else "-empty"), across, down)
        for arm, (across, down) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1)))
    ]
    if not cards:
        return tuple(body)
    [(colour, _)] = Counter(colour for card in cards for colour in _colours(card)).most_common(1)
    tip = max(_tips(edition), key=lambda tip: colour in _colours(tip))
    lane = int(_colours(tip)[1] == colour)
    run = [card for card in cards if colour in _colours(card)]
    usual = GOAL_TOGETHER if _is_together(edition) else goal_for(players)
    row = [run[place % len(run)] for place in range(edition.goals[0] if edition.goals else usual)]
    return (
        *body,
        Laid(cards[-1], -1, 0),
        *(Laid(card, 2 + place, 0, 0 if _colours(card)[lane] == colour else 180) for place, card in enumerate(row)),
        Laid(tip, 2 + len(row), 0),
    )
