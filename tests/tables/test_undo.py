from rainbowcards.tables import requests
from tests.tables.sitting import jellyfish, rainbow, refused


def test_a_slip_is_undone_and_the_version_still_grows():
    sitting = jellyfish("here granny")
    before = sitting.screen()
    assert not before.can_undo
    assert sitting.move("place red-blue").can_undo
    after = sitting.undo()
    assert (after.view, after.version, after.can_undo) == (before.view, before.version + 2, False)


def test_several_moves_are_undone_one_by_one_and_leave_the_record():
    sitting = jellyfish("here granny")
    sitting.move("place green-blue+school")
    sitting.move("school 0")
    assert sitting.undo().view.phase == "school"
    assert sitting.undo().view.phase == "place"
    sitting.move("place red-blue")
    assert sitting.table.play.game.record().moves == ("place red-blue",)


def test_undo_never_goes_back_past_a_draw():
    sitting = rainbow("here granny")
    assert not sitting.move("draw", "octagon-1").can_undo
    sitting.move("discard rain")
    assert "octagon-1" in sitting.undo().view.hand
    with refused("no-undo"):
        sitting.undo()


def test_undo_never_goes_back_past_a_hidden_card_changing_hands():
    sitting = rainbow("here granny")
    assert not sitting.move("steal 1", "square-2").can_undo
    assert not sitting.move("yield", device="granny").can_undo
    assert not sitting.move("give rain").can_undo


def test_undo_never_goes_back_past_another_seats_move():
    sitting = rainbow("here granny")
    sitting.move("take")
    sitting.move("discard rain")
    with refused("no-undo"):
        sitting.undo("granny")
    sitting.move("take", device="granny")
    sitting.undo("granny")
    assert not sitting.screen().can_undo


def test_a_move_of_the_servers_is_not_undone():
    sitting = rainbow("here here", open_hands=True)
    sitting.move("steal 1", "triangle-2")
    assert not sitting.server_moves().can_undo


def test_on_a_shared_screen_undo_lasts_until_the_next_player_looks_and_shows_no_hand():
    sitting = rainbow("here here")
    sitting.lift(0)
    sitting.move("take")
    assert sitting.move("discard rain").can_undo
    assert not sitting.lift(1).can_undo
    sitting.lift(None)
    screen = sitting.undo()
    assert (screen.curtain, screen.view.hand) == (0, ())


def test_a_double_tap_undoes_once():
    sitting = rainbow("here granny")
    sitting.move("take")
    version = sitting.move("discard rain").version
    sitting.ask(requests.undo, "host", version)
    with refused("old-version"):
        sitting.ask(requests.undo, "host", version)


def test_the_last_move_of_a_game_stands():
    assert not jellyfish("here here", open_hands=True).play_out().can_undo
