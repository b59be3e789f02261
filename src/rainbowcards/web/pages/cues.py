"""Events as a page acts them out and lists them. Each game's template says, in its `cues`, which card flies where."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from rainbowcards.engine.notation import Event
from rainbowcards.games.words import words
from rainbowcards.web.pages.cast import Cast
from rainbowcards.web.pages.rendering import macros_of, picture


@dataclass(frozen=True, slots=True)
class Cue:
    """One event, for one viewer."""

    text: str
    script: str  # JSON for the page's animation, escaped for an attribute
    news: Markup  # the event in pictures, or nothing if there is none to show
    gained: str | None  # a card that came into the viewer's hand
    lost: str | None


def board_template(game: str, language: str) -> Any:
    """The macros and settings of `templates/boards/<game>.html`."""
    return macros_of(f"boards/{game}.html", language)


@lru_cache(maxsize=16_384)
def cue_for(game: str, language: str, event: Event, cast: Cast, viewer: int | None, by_name: bool) -> Cue:
    """With `by_name`, the viewer is not called "you"."""
    known = board_template(game, language).cues
    plan = known.get(f"{event.kind}+{(event.card or '').partition('+')[2]}") or known.get(event.kind, {})
    spots = {end: plan[end].format(seat=event.seat, target=event.target) for end in ("from", "to", "at") if end in plan}
    text = words(game, language).event(event, cast.names, None if by_name else viewer)
    face = Markup() if event.seat is None else cast.faces[event.seat]
    card = plan.get("piece", "{}").format(event.card) if event.card and "from" in plan else None
    front = picture(game, card or plan.get("back", "back"), "card")
    actor = picture(game, plan["actor"]) if "actor" in plan else None
    quick = plan.get("quick", False)

    script = {
        **spots,
        "text": text,
        "face": face,
        "card": card,
        "picture": front if "from" in plan else None,
        "actor": actor,
        "sound": plan.get("sound"),
        "own": event.seat == viewer and not plan.get("suffered"),
        "quick": quick,
    }
    hand = f"hand-{viewer}"
    gained = card if spots.get("to") == hand and not quick else None
    lost = card if spots.get("from") == hand else None
    news = Markup()
    if (card or actor) and not quick:
        mark = "gained" if gained else "lost" if lost else ""
        news = Markup('<span class="item {}">{}{}</span>').format(mark, face, front if card else actor)
    compact = json.dumps({key: value for key, value in script.items() if value}, separators=(",", ":"))
    return Cue(text, str(escape(compact)), news, gained, lost)
