"""Joining, and changing who sits where."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, OPEN, PHONE, api, bot, sit_down
from tests.browser.players import next_move
from tests.browser.visits import MARKUP, close_dialog, on_the_home_network, pick, press_join, press_play

pytestmark = pytest.mark.slow


def can_only_watch(page):
    expect(page.locator(".waiting")).to_be_visible()
    return page.locator(".slot, [data-move]").count() == 0


def test_a_phone_joins_with_two_players_while_the_lobby_changes(devices):
    host, phone = on_the_home_network(devices), on_the_home_network(devices, PHONE)
    host.goto("/new/jellyfish")
    for seat in ("Change player 2", "One more", "One more"):
        host.get_by_role("button", name=seat).tap()
        host.wait_for_selector("dialog[open]")
        pick(host, "Invite someone")
        close_dialog(host)
    press_play(host)
    assert host.evaluate("navigator.clipboard") is None
    host.get_by_role("button", name="Copy the link").tap()
    expect(host.locator("#toast")).to_have_text("Copied")

    phone.goto(host.locator(".address").inner_text())
    first, second = phone.locator(".newcomer").first, phone.locator(".newcomer").nth(1)
    expect(first.get_by_role("radio", name="Fox")).to_be_disabled()
    first.get_by_role("radio", name="Panda").check()
    first.locator(".field").press_sequentially(MARKUP[:9])
    host.get_by_role("button", name="Bolt").tap()
    expect(phone.locator(".chairs")).to_contain_text("Bolt")
    phone.keyboard.type(MARKUP[9:])
    second.get_by_role("checkbox").check()
    second.get_by_role("radio", name="Cat").check()
    second.get_by_role("radio", name="Bottom right arm").check()
    press_join(phone)

    for page in (host, phone):
        expect(page.locator(".seat .name")).to_have_text(["Fox", MARKUP, "Cat", "Bolt"])
    expect(host.locator('[data-key="seat-1"] use[href$="avatar-panda"]')).to_have_count(1)
    expect(host.locator('[data-key="seat-2"].arm-2')).to_have_count(1)
    expect(phone.locator(".fan.open")).to_have_count(1)


def test_a_device_remembers_whoever_joins_there_and_offers_them_the_next_time(devices):
    host, tablet, seats = devices.open(), devices.open(PHONE), []
    wishes = {"reads": False, "help": "sparkle"}
    for is_first in (True, False):
        code = sit_down(host, "rainbow", [OPEN, HERE])
        tablet.goto(f"/t/{code}")
        if is_first:
            tablet.get_by_role("radio", name="Cat").first.check()
            tablet.locator(".newcomer .field").first.fill(MARKUP)
        else:
            changed = {"name": MARKUP, "avatar": "cat", "goals": {}, **wishes}
            assert tablet.request.post(f"/players/{seats[0]['profile']['player']}", data=changed).ok
            expect(tablet.get_by_role("button", name=MARKUP)).to_be_visible()
            expect(tablet.locator(".newcomer .field").first).to_have_value(MARKUP)
        press_join(tablet)
        tablet.wait_for_selector(".slot")
        seats.append(api(tablet, f"/tables/{code}")["seats"][0])
    assert [(seat["name"], seat["avatar"], seat["away_answer"]) for seat in seats] == [
        (MARKUP, "cat", "best-shape")
    ] * 2
    assert seats[1]["profile"] == {"player": seats[0]["profile"]["player"], **wishes}


def test_a_seat_is_carried_to_another_device_once(devices):
    old, new, late = (on_the_home_network(devices, PHONE) for _ in range(3))
    code = sit_down(devices.open(), "rainbow", [OPEN, bot()])
    old.goto(f"/t/{code}")
    press_join(old)
    next_move(old)
    hand = old.locator(".slot").evaluate_all("slots => slots.map((slot) => slot.dataset.card)")
    old.goto(f"/t/{code}/seats")
    old.get_by_role("button", name="Carry on with another device").tap()
    link = old.locator("#message .address").inner_text()

    new.goto(link.replace("#seat=", "#carry="))  # as version 1.1 wrote it
    new.get_by_role("button", name="Play here").tap()
    expect(new.locator(".slot")).to_have_count(7)
    assert new.locator(".slot").evaluate_all("slots => slots.map((slot) => slot.dataset.card)") == hand
    assert "#" not in new.url
    expect(old.locator("#message")).to_be_hidden()
    old.get_by_role("link", name="Back to the game").tap()
    assert can_only_watch(old)
    late.goto(link)
    expect(late.locator("main")).to_contain_text("has been used already")
    late.get_by_role("link", name="Watch the game").tap()
    assert can_only_watch(late)


def test_one_of_two_children_moves_on_her_turn_and_both_curtains_are_true(devices):
    tablet, phone = on_the_home_network(devices), on_the_home_network(devices, PHONE)
    code = sit_down(devices.open(), "rainbow", [OPEN, OPEN])
    tablet.goto(f"/t/{code}")
    tablet.get_by_role("checkbox", name="Another player here").check()
    tablet.get_by_role("radio", name="Curtain").check()
    press_join(tablet)
    tablet.wait_for_selector('[data-post="curtain"]')
    tablet.goto(f"/t/{code}/seats")
    tablet.locator('[data-message="carry"]').first.tap()
    phone.goto(tablet.locator("#message .address").inner_text())
    phone.get_by_role("button", name="Play here").tap()
    expect(phone.locator("h1")).to_contain_text("Next to play: Fox")
    assert phone.locator(".slot").count() == 0
    tablet.goto(f"/t/{code}")
    expect(tablet.locator("h1")).to_have_text("Pass the screen to: Owl")


def test_a_guest_who_joins_a_lobby_again_from_a_new_browser_is_not_dealt_in_twice(devices):
    host = devices.open()
    code = sit_down(host, "rainbow", [HERE, OPEN, OPEN])
    for way in ("new", "by her face", "by her name"):
        granny = devices.open(PHONE)
        granny.goto(f"/t/{code}")
        if way != "new":
            granny.wait_for_selector("[data-take-back]")
        if way == "by her face":
            granny.get_by_role("button", name="Granny").tap()
        else:
            granny.get_by_label("Name, if you like").first.fill("Granny")
            press_join(granny)
        expect(granny.locator("h1")).to_have_text("Waiting for players")
        assert [seat["mine"] for seat in api(granny, f"/tables/{code}")["seats"]] == [False, True, False]
        granny.context.close()


def test_a_leavers_seat_goes_to_a_newcomer_and_then_to_a_robot(devices):
    host, leaver, newcomer = devices.open(), on_the_home_network(devices), on_the_home_network(devices)
    code = sit_down(host, "jellyfish", [OPEN, HERE])
    leaver.goto(f"/t/{code}")
    press_join(leaver)
    next_move(leaver)
    expect(host.locator(".stage")).to_have_count(1)

    host.goto(f"/t/{code}/seats")
    host.locator('[data-open="reseat"]').first.tap()
    host.get_by_role("button", name="Invite someone").tap()
    expect(host.locator("#replace")).to_contain_text("loses this seat")
    host.locator("[data-replace]").tap()
    expect(leaver.locator(".table-notices")).to_have_text("The host has given your seat to someone else.")
    newcomer.goto(f"/t/{code}")
    newcomer.get_by_role("link", name="Take the free seat").tap()
    newcomer.wait_for_url("**/seats")
    newcomer.get_by_label("Name, if you like").first.fill("Eva")
    newcomer.keyboard.press("Enter")
    assert next_move(newcomer)
    expect(host.locator(".roll li").first).to_contain_text("Eva")
    expect(leaver.locator(".waiting")).to_contain_text("You are watching")
    leaver.goto(f"/t/{code}/seats")
    expect(leaver.locator("main :is([data-open], [data-message], form)")).to_have_count(0)

    host.locator('[data-open="reseat"]').first.tap()
    host.get_by_role("button", name="Sprout").tap()
    expect(host.locator("#replace")).to_contain_text("Eva loses this seat")
    host.locator("[data-replace]").tap()
    assert can_only_watch(newcomer)
    host.get_by_role("link", name="Back to the game").tap()
    assert next_move(host)


def test_the_host_ends_and_deletes_a_table_after_confirming(devices):
    host, watcher = devices.open(), devices.open()
    code = sit_down(host, "jellyfish", [HERE, bot()])
    watcher.goto(f"/t/{code}")
    host.goto(f"/t/{code}/seats")
    host.locator('[data-open="delete"]').tap()
    host.get_by_role("button", name="Cancel").tap()
    host.locator('[data-open="end"]').tap()
    host.locator("[data-end]").tap()
    expect(watcher.locator("h1")).to_have_text("The host has ended this game.")
    with host.expect_download() as saved:
        host.get_by_role("link", name="Game 1: Save the record").tap()
    assert '"jellyfish"' in saved.value.path().read_text()

    host.locator('[data-open="delete"]').tap()
    host.locator("[data-delete]").tap()
    expect(host.locator("h1")).to_have_text("What shall we play?")
    expect(watcher.locator("main")).to_contain_text("The host has deleted this table.")
