"""Events as a page acts them out and lists them. Each game's `animation` says which card flies where."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup, escape

from rainbowcards.art.sprites import Sprite
from rainbowcards.engine.notation import Event
from rainbowcards.parts.words import Words
from rainbowcards.web.rendering.labels import SeatLabels
from rainbowcards.web.rendering.templates import art, page_of


@dataclass(frozen=True, slots=True)
class ShownEvent:
    """One event, for one viewer."""

    text: str
    script: str  # JSON for the page's animation, escaped for an attribute
    news: Markup  # the event in pictures, or nothing if there is none to show
    gained: str | None  # a card that came into the viewer's hand
    lost: str | None


@lru_cache(maxsize=16_384)
def shown_event(
    words: Words, sprite: Sprite, event: Event, labels: SeatLabels, viewer: int | None, by_name: bool
) -> ShownEvent:
    """With `by_name`, the viewer is not called "you"."""
    animation = page_of(words.game).animation(event)
    named = {"from": animation.start, "to": animation.end, "at": animation.visits}
    spots = {end: spot.format(seat=event.seat, target=event.target) for end, spot in named.items() if spot}
    text = words.event(event, labels.names, None if by_name else viewer)
    face = Markup() if event.seat is None else labels.faces[event.seat]
    card = animation.piece.format(event.card) if event.card and animation.start else None
    front = Markup(sprite.use(card or animation.back, "card"))
    character = art(words.game, animation.character) if animation.character else None
    quick, own = animation.quick, event.seat == viewer and not animation.forced
    is_spoken = animation.spoken and not own and event.target in (None, viewer)

    script = {
        **spots,
        "text": text,
        "face": face,
        "card": card,
        "art": front if animation.start else None,
        "character": character,
        "sound": animation.sound,
        "own": own,
        "concerns": viewer is not None and event.target == viewer,
        "aloud": is_spoken and words.event(replace(event, card=None), labels.names, None if by_name else viewer),
        "quick": quick,
    }
    hand = f"hand-{viewer}"
    gained = card if spots.get("to") == hand and not quick else None
    lost = card if spots.get("from") == hand else None
    news = Markup()
    if (card or character) and not quick:
        mark = "gained" if gained else "lost" if lost else ""
        news = Markup('<span class="item {}">{}{}</span>').format(mark, face, front if card else character)
    compact = json.dumps({key: value for key, value in script.items() if value}, separators=(",", ":"))
    return ShownEvent(text, str(escape(compact)), news, gained, lost)
