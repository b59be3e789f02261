"""The rules read aloud, the guided games, and looking back at a game."""

import json

import pytest
from playwright.sync_api import expect

import rainbowcards as rc
from rainbowcards.bots.review import review
from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.web.rendering.templates import page_of
from tests.browser.devices import HERE, PHONE, READY, bot, sit_down
from tests.browser.test_table_manners import VOICE
from tests.browser.visits import finish

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("game", catalog.NAMES)


@every_game
def test_the_rules_give_every_ruling_with_its_reason_and_are_read_aloud(devices, game):
    page, sections = devices.open(), words(game, "en").rules
    page.add_init_script(VOICE)
    page.goto(f"/rules/{game}")
    text = page.locator("main").text_content()
    assert all(note.text in text and note.reason in text for section in sections for note in section.notes)
    assert page.evaluate("said") == []
    page.locator("[data-read]").nth(2).tap()
    assert " ".join(page.evaluate("said")) == " ".join([sections[2].heading, *sections[2].paragraphs])


@every_game
def test_a_child_plays_the_guided_game_to_their_win(devices, game):
    page, script = devices.open(PHONE), page_of(game).lesson
    page.add_init_script(VOICE)
    page.goto(f"/learn/{game}")
    for number, scripted in enumerate(scripted for scripted in script.moves if scripted.caption):
        move = page.locator(f'{READY} [data-move="{scripted.move}"]')
        move.wait_for()
        if number == 3:
            page.locator('[data-open="menu"]').tap()
            page.get_by_role("link", name="Rules").tap()
            page.get_by_role("link", name="Back to the game").tap()
            page.wait_for_url(f"**/learn/{game}/*")
            page.wait_for_function("() => said.length")
        assert (page.locator("[data-move]").count(), page.evaluate("said.at(-1)")) == (1, scripted.caption)
        # The card moves after the finger has come, as it does on a slow device.
        page.locator(".hand").evaluate("hand => hand.style.translate = '0 -69px'")
        card, finger = page.locator(":has(> .finger)").bounding_box(), page.locator(".finger").bounding_box()
        assert all(0 < finger[at] - card[at] < card[size] for at, size in (("x", "width"), ("y", "height")))
        move.tap() if number < 3 else move.press("Enter")
    expect(page.locator("h1")).to_have_text(script.ending)
    page.get_by_role("link", name="Play for real").tap()
    page.wait_for_url(f"**/new/{game}")


@pytest.mark.server_only
def test_a_finished_game_is_stepped_through_reviewed_and_saved(devices):
    page = devices.open(PHONE)
    code = sit_down(page, "jellyfish", [HERE, bot()])
    for part in ("", "/0/1", "/chances"):
        assert page.request.get(f"/t/{code}/review/1{part}").status == 409, "the game is on, and its hands are secret"
    record = finish(page, code)
    found = review(record)

    def shows(step, seat=0):
        game = rc.new_game("jellyfish", chance=record["chance"])
        for move in record["moves"][:step]:
            game.play(move)
        view = game.view(seat)
        page.wait_for_selector(
            f'{READY} #stage[data-event-count="{view.event_count}"][data-viewer="{seat}"]', state="attached"
        )
        hand = page.locator(".slot").evaluate_all("slots => slots.map((slot) => slot.dataset.card)")
        return bool(game.winners) or hand == list(view.hand)

    page.goto(f"/t/{code}/review/1")
    expect(page.locator("polyline.line")).to_have_count(2)
    patterns = page.locator("polyline.line").evaluate_all(
        "all => all.map((one) => getComputedStyle(one).strokeDasharray)"
    )
    assert len(set(patterns)) == 2
    assert page.locator("[data-moment]").count() == 1 + sum(move is not None for move in found.best_moves)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the record").tap()
    assert json.loads(saved.value.path().read_text()) == record
    page.get_by_role("button", name="The turning point").tap()
    mover = rc.replay(record).steps[found.turning_point].seat
    assert shows(found.turning_point + 1, mover)

    if mover == 1:
        page.get_by_role("button", name="See the next player").tap()
    page.get_by_role("button", name="To the start").tap()
    assert shows(0)
    for key, step in (("ArrowRight", 1), ("ArrowRight", 2), ("End", len(record["moves"])), ("Home", 0)):
        page.keyboard.press(key)
        assert shows(step)
    page.get_by_role("button", name="To the end").tap()
    for _ in range(3):
        page.get_by_role("button", name="One move back").tap()
    page.reload()
    assert shows(len(record["moves"]) - 3)
    page.locator('[data-open="menu"]').tap()
    page.get_by_role("link", name="Rules").tap()
    page.get_by_role("link", name="Back to the game").tap()
    assert shows(len(record["moves"]) - 3)
    page.get_by_role("button", name="Play the moves").tap()
    expect(page.locator("h1")).to_contain_text("win")
