"""The decks that a device keeps."""

import pytest

from rainbowcards.family.limits import MAX_DECKS
from rainbowcards.games.rainbow.rules.cards import COLOURS
from tests.family.homes import Browser
from tests.web.devices import refusal

ID = "0" * 16
CIRCLES = {f"circle-{number}": 3 for number in range(1, 8)}


@pytest.mark.parametrize(
    ("game", "cards", "said"),
    [
        ("rainbow", {"sun": 3}, "Nejmenší počet karet ve hře je 16."),
        ("rainbow", CIRCLES, "3 hráči s ním hrát nemohou."),
        ("rainbow", {"sun": 200, "rain": 41}, "nejvýše 240 karet"),
        ("rainbow", {"sun": 40, "circle-1": 7}, "Žádný tvar jich tolik nemá."),
        ("jellyfish", {"red-blue": 2, "yellow-green": 2, "orange-purple": 2}, "žádná barva na tolika kartách není"),
        ("jellyfish", {"red-blue": 40, "tip red-blue": 17}, "nejvýše 16"),
    ],
)
@pytest.mark.slow
def test_the_editor_says_in_the_pages_language_why_a_deck_cannot_be_played(client, game, cards, said):
    czech = Browser(client, **{"accept-language": "cs"})
    assert said in czech.post(f"/deck-editor/{game}", {"id": ID, "cards": cards}).text


@pytest.mark.slow
def test_a_kept_deck_is_played_next_time_too_and_as_it_is_by_then(home):
    draft = {"id": ID, "name": "Ours", "cards": CIRCLES, "options": {"colours": {"circle": COLOURS[::-1]}}}
    home.post("/deck-editor/rainbow/keep", draft)
    picks = home.picks(f"/new/rainbow?deck={ID}")
    options = home.start("rainbow", **picks).look()["options"]
    assert (options["rainbows"], options["colours"]) == (3, {"circle": list(COLOURS[::-1])})
    home.post("/deck-editor/rainbow/keep", draft | {"cards": CIRCLES | {"sun": 2}})
    assert home.picks("/new/rainbow")["deck"] == CIRCLES | {"sun": 2}
    home.request("DELETE", f"/deck-editor/rainbow/{ID}")
    assert home.picks("/new/rainbow")["deck"] is None


@pytest.mark.parametrize(
    "wrong",
    [{"cards": {"joker": 1}}, {"options": {"goal": 4}}, {"options": {"colours": {"circle": []}}}, {"id": "../"}],
)
def test_what_is_no_deck_is_refused(home, wrong):
    answer = home.request("POST", "/deck-editor/rainbow/keep", json={"id": ID, "cards": CIRCLES} | wrong)
    assert refusal(answer) == (422, "invalid")


@pytest.mark.slow
def test_one_deck_too_many_is_refused_and_the_others_can_still_be_changed(home):
    def keep(number):
        return home.request("POST", "/deck-editor/rainbow/keep", json={"id": f"{number:016}", "cards": CIRCLES})

    assert [keep(number).status_code for number in (*range(MAX_DECKS + 1), 0)] == [204] * MAX_DECKS + [409, 204]
