"""The two house rules by touch, from the set-up or the menu to the photograph."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import rainbowcards as rc
from tests.browser.devices import HERE, PHONE, api, axe_findings, bot, sit_down
from tests.browser.players import next_move, play_to_the_end, tap, tap_move, wait_for
from tests.browser.positions import screen_of, show
from tests.browser.visits import pick, press_play

pytestmark = pytest.mark.slow


def test_a_dive_uses_a_bubble_a_turn_and_ends_kindly_when_it_is_lost(devices):
    page = devices.open(PHONE)
    page.goto("/new/jellyfish")
    pick(page, "Together")
    for depth in ("Shallow water", "Deep water"):
        page.get_by_role("button", name=depth).tap()
    expect(page.get_by_role("button", name="The deepest water")).to_contain_text("16 bubbles")
    code = press_play(page)
    expect(page.locator(".air svg")).to_have_count(16)
    assert axe_findings(page) == []
    while move := next_move(page):
        view = api(page, f"/tables/{code}")["view"]
        assert page.locator(".air :is(.full, .in-use)").count() == 17 - view["turns"]
        assert page.locator(".earned [data-card]").count() == len(view["board"]["dive"]["tentacles"])
        row = view["board"]["rows"][0]
        spoiling = [each for each in view["legal_moves"] if row and not any(c in each for c in row[-1].split("-"))]
        tap_move(page, (spoiling or [move])[0])

    table = api(page, f"/tables/{code}")
    assert (table["status"], table["winners"]) == ("over", [])
    expect(page.get_by_role("heading", level=1)).to_contain_text("What a dive!")
    expect(page.locator(".photograph > img")).to_be_visible()
    tap(page, '[data-post="next"]')
    expect(page.locator(".air svg:visible")).to_have_count(16)
    page.goto("/album")
    expect(page.get_by_role("img", name="What a dive!").or_(page.get_by_text("What a dive!")).first).to_be_attached()


def test_a_grown_up_calls_the_last_round_and_an_onlooker_sees_the_sun_go_down(devices):
    page, onlooker = devices.open(PHONE), devices.open(PHONE)
    code = sit_down(page, "rainbow", [HERE, bot(), bot()])
    onlooker.goto(f"/t/{code}")
    tap_move(page, "draw")
    expect(page.locator(".evening")).to_have_count(0)
    page.locator('[data-open="menu"]').tap()
    page.locator('[data-open="last-round"]').tap()
    page.locator('[data-post="last-round"]').tap()
    expect(onlooker.get_by_role("img", name="The sun sets in 2 rounds.")).to_be_visible()
    wait_for(page, ".evening")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert axe_findings(page) == []

    play_to_the_end(page)
    game = rc.replay(api(page, f"/tables/{code}/record"))
    assert (game.options["sunset"], game.view(None).turns) == (2, 6)
    expect(onlooker.get_by_role("heading", level=1)).to_contain_text("The sun has set")
    expect(onlooker.locator(".result .crown")).to_have_count(len(game.winners))
    expect(page.locator(".standings li:has(.crown) .last-word").first).to_have_text("The nearest rainbow!")
    expect(onlooker.locator(".fan.open .card")).to_have_count(21)


def test_at_the_sunset_ones_own_cards_are_shown_too_and_the_treasure_faces_its_winner(devices):
    page = devices.open(PHONE, opposite=True)
    sit_down(page, "rainbow", [HERE, bot()])
    game, player = rc.new_game("rainbow", players=4, seed=1, sunset=10), rc.make_bot("medium", 1)
    while game.seat is not None:
        game.play(player.choose(game.view(game.seat)))
    screen = screen_of(game)
    show(page, screen)
    expect(page.locator(".fan.open:visible")).to_have_count(4)

    winner = game.winners[0]
    assert winner > 0, "the second of two players here sits far"
    seats = tuple(replace(seat, mine=number in (0, winner)) for number, seat in enumerate(screen.seats))
    show(page, screen_of(game, seats=seats))
    page.wait_for_selector(".finale")
    expect(page.locator(".game-layout")).to_have_css("rotate", "180deg")
    page.locator("[data-skip]").tap()
    expect(page.locator(".game-layout")).to_have_css("rotate", "none")
