"""Every byte that one device is sent over a whole game, held against what the record says that it had seen."""

import json
import random
import re

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import ruleset
from tests.web.devices import PATIENCE_SECONDS, Device, new_table, pushed

# With one copy of each card, a name stands for a card.
UNIQUE_JELLYFISH = dict.fromkeys([card for card in ruleset("jellyfish").deck_names if "+" in card], 1)
GAMES = [
    ("jellyfish", {"variant": "professor"}, UNIQUE_JELLYFISH),
    ("rainbow", {"rain": "hard", "rainbows": 4}, None),
]
MOST_MOVES = 200  # few games last so long


def eager_move(view, luck):
    """Any move, but Rainbow players each collect a shape, and in time stop stealing, so that the game ends."""
    moves, own = view["legal_moves"], ("circle", "triangle", "square")[view["seat"]]
    if "take" in moves and view["board"]["top_discard"].startswith(own):
        return "take"
    if "draw" in moves and view["turns"] > 12:
        return "draw"
    return luck.choice([move for move in moves if own not in move and move != "take"] or moves)


def whole(response):
    return f"{response.headers.raw} {response.text}"


def everything_sent(device, json_socket, page_socket, version):
    texts = [""]
    while f'data-version="{version}"' not in texts[-1]:
        texts.append(page_socket.recv(PATIENCE_SECONDS))
    pushed(json_socket, lambda table: texts.append(json.dumps(table)) or table["version"] == version)
    answers = [device.get(), device.get("/record"), device.move("nonsense", version), device.post("/curtain", seat=1)]
    answers += [device.client.get(f"/t/{device.code}{part}", headers=device.headers) for part in ("", "/dialogs/news")]
    return " ".join([*texts, *map(whole, answers)])


def cards_in(text, cards):
    """Pictures write a plus as another sign. The arc names all bands of its shape, held or not."""
    text = re.sub(r"band-[a-z]+-[1-7]", "", text)
    words = set(re.findall(r"(?=\b([a-z]+-[a-z0-9]+(?:-[a-z]+)?))", text.replace("+", "-").replace("_", "-")))
    return {card for card in cards if card.replace("+", "-") in words}


@pytest.mark.parametrize(("game", "options", "deck"), GAMES, ids=[game for game, _, _ in GAMES])
@pytest.mark.slow
def test_a_device_is_sent_no_card_that_it_has_not_seen(live, game, options, deck):
    watched = new_table(live, game, "here open open", options=options, deck=deck)
    devices = [watched, watched.invite(), watched.invite()]
    live.get(f"/t/{watched.code}", headers=watched.headers)  # the first visit changes the version
    luck, sent, answer = random.Random(1), [], ""
    with watched.socket() as json_socket, watched.socket(f"/t/{watched.code}/socket") as page_socket:
        while (table := watched.look())["status"] == "playing" and len(sent) < MOST_MOVES:
            mover = devices[table["view"]["to_move"]]
            texts = answer + everything_sent(watched, json_socket, page_socket, table["version"])
            sent.append((table["view"], texts, whole(Device(live, watched.code, "onlooker").get()), mover.look()))
            response = mover.move(eager_move(sent[-1][3]["view"], luck), table["version"])
            answer = whole(response) if mover is watched else ""
    watched.post("/end")

    played = rc.replay(watched.get("/record").json())
    deal = played.record().chance[: -sum(len(step.chance) for step in played.steps)]
    again = rc.replay({**played.record().to_dict(), "chance": list(deal), "moves": []})
    cards, caught = [card for card, copies in again.deck.items() if copies == 1 and "tip" not in card], set()
    for step, (view, texts, onlookers, movers) in zip(played.steps, sent, strict=True):
        mine = again.view(0)
        assert view == mine.to_dict(since=mine.event_count - len(view["events"]))
        unseen = set(cards) - {event.card for event in mine.events}
        assert not cards_in(texts + onlookers, unseen)
        assert cards_in(texts, cards) >= set(mine.hand) & set(cards)
        caught |= cards_in(json.dumps(movers), unseen)
        again.play(step.move, chance=step.chance)
    assert caught, "the search should find these cards in what their holders were sent"
