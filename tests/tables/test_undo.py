from rainbowcards.tables import requests
from tests.tables.driver import jellyfish, rainbow, refused


def test_a_slip_is_undone_and_the_version_still_grows():
    driver = jellyfish("here granny")
    before = driver.screen()
    assert not before.can_undo
    assert driver.move("place red-blue").can_undo
    after = driver.undo()
    assert (after.view, after.version, after.can_undo) == (before.view, before.version + 2, False)


def test_several_moves_are_undone_one_by_one_and_leave_the_record():
    driver = jellyfish("here granny")
    driver.move("place green-blue+school")
    driver.move("school 0")
    assert driver.undo().view.phase == "school"
    assert driver.undo().view.phase == "place"
    driver.move("place red-blue")
    assert driver.table.play.game.record().moves == ("place red-blue",)


def test_undo_never_goes_back_past_a_draw():
    driver = rainbow("here granny")
    assert not driver.move("draw", "octagon-1").can_undo
    driver.move("discard rain")
    assert "octagon-1" in driver.undo().view.hand
    with refused("no-undo"):
        driver.undo()


def test_undo_never_goes_back_past_a_hidden_card_changing_hands():
    driver = rainbow("here granny")
    assert not driver.move("steal 1", "square-2").can_undo
    assert not driver.move("yield", device="granny").can_undo
    assert not driver.move("give rain").can_undo


def test_undo_never_goes_back_past_another_seats_move():
    driver = rainbow("here granny")
    driver.move("take")
    driver.move("discard rain")
    with refused("no-undo"):
        driver.undo("granny")
    driver.move("take", device="granny")
    driver.undo("granny")
    assert not driver.screen().can_undo


def test_a_move_of_the_servers_is_not_undone():
    driver = rainbow("here here", open_hands=True)
    driver.move("steal 1", "triangle-2")
    assert not driver.server_moves().can_undo


def test_on_a_shared_screen_undo_lasts_until_the_next_player_looks_and_shows_no_hand():
    driver = rainbow("here here")
    driver.lift(0)
    driver.move("take")
    assert driver.move("discard rain").can_undo
    assert not driver.lift(1).can_undo
    driver.lift(None)
    screen = driver.undo()
    assert (screen.curtain, screen.view.hand) == (0, ())


def test_a_double_tap_undoes_once():
    driver = rainbow("here granny")
    driver.move("take")
    version = driver.move("discard rain").version
    driver.ask(requests.undo, "host", version)
    with refused("old-version"):
        driver.ask(requests.undo, "host", version)


def test_the_last_move_of_a_game_stands():
    assert not jellyfish("here here", open_hands=True).play_out().can_undo
