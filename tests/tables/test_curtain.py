from rainbowcards.tables import requests
from tests.tables.driver import HANDS, jellyfish, rainbow, refused


def test_a_shared_screen_starts_behind_the_curtain():
    screen = rainbow("here here").screen()
    assert (screen.seat, screen.curtain, screen.view.hand, screen.legal_moves, screen.hands) == (None, 0, (), (), {})


def test_only_the_seat_that_is_called_can_lift_it():
    driver = rainbow("here here")
    with refused("not-your-move"):
        driver.lift(1)
    assert set(driver.lift(0).view.hand) == set(HANDS[0].split())
    assert driver.lift(None).view.hand == ()


def test_a_move_behind_the_curtain_is_refused_alike_whether_it_is_legal_or_not():
    driver, answers = jellyfish("here here"), set()
    for move in ("place red-blue", "place yellow-blue"):
        with refused("curtain") as caught:
            driver.move(move)
        answers.add(str(caught.value))
    assert len(answers) == 1
    with refused("curtain"):
        requests.view_for_hint(driver.table, "host")


def test_it_stays_lifted_through_a_turn_and_then_falls_by_itself():
    driver = jellyfish("here here")
    driver.lift(0)
    assert driver.move("place red-blue").seat == 0
    screen = driver.move("pass red-green")
    assert (screen.seat, screen.curtain, screen.view.hand) == (None, 1, ())


def test_it_falls_while_others_play_and_calls_nobody():
    driver = rainbow("here easy here")
    driver.lift(0)
    driver.move("take")
    screen = driver.move("discard rain")
    assert (screen.seat, screen.curtain) == (None, None)


def test_a_steal_from_a_standing_answer_needs_no_handover():
    driver = rainbow("here here")
    driver.lift(0)
    screen = driver.move("steal 1", "square-2")
    assert (screen.seat, screen.curtain, screen.legal_moves) == (0, None, ())
    with refused("not-your-move"):
        driver.lift(1)
    assert driver.server_moves().legal_moves


def test_a_steal_from_another_device_needs_no_handover():
    driver = rainbow("here granny here")
    driver.lift(0)
    assert driver.move("steal 1", "square-2").seat == 0
    driver.move("yield", device="granny")
    assert "square-2" in driver.screen().view.hand


def test_a_victim_who_wants_to_be_asked_is_called_and_then_the_thief_again():
    driver = rainbow("here here")
    driver.ask(requests.set_standing_answer, "host", 1, None)
    driver.lift(0)
    screen = driver.move("steal 1", "square-2")
    assert (screen.seat, screen.curtain) == (None, 1)
    driver.lift(1)
    screen = driver.move("shield")
    assert (screen.seat, screen.curtain) == (None, 0)


def test_lifting_it_shows_what_the_seat_lost_and_gained_since_its_last_move():
    driver = rainbow("here here")
    driver.lift(0)
    driver.move("take")
    driver.move("discard rain")
    driver.lift(1)
    driver.move("steal 0", "square-1")
    driver.server_moves()
    driver.move("give hexagon-1")
    screen = driver.lift(0)
    missed = [(event.kind, event.card) for event in screen.view.events_since(screen.since) if event.card]
    assert missed == [("pick", "square-1"), ("yield", "square-1"), ("give", "hexagon-1")]


def test_open_hands_show_this_devices_hands_to_this_device_alone():
    driver = rainbow("here here granny", open_hands=True)
    screen = driver.screen()
    assert (screen.seat, screen.curtain) == (0, None)
    assert {seat: set(hand) for seat, hand in screen.hands.items()} == {1: set(HANDS[1].split())}
    for other in (driver.screen("granny"), driver.screen(None)):
        assert (other.open_hands, other.hands) == (False, {})
    driver.move("take")
    assert driver.move("discard rain").seat == 1
    assert driver.ask(requests.set_open_hands, "host", False).view.hand == ()


def test_a_new_game_starts_behind_the_curtain():
    driver = jellyfish("here here")
    driver.lift(0)
    assert driver.play_out().seat is None
    assert driver.go_on().curtain == 1
