import pytest

from rainbowcards.tables import requests
from tests.tables.driver import HANDS, jellyfish, rainbow, refused


@pytest.mark.parametrize(
    ("answer", "hand", "picked", "move"),
    [
        ("best-shape", HANDS[1], "triangle-2", "shield"),
        ("best-shape", HANDS[1], "square-2", "yield"),
        ("best-shape", HANDS[1].replace("sun", "rain"), "triangle-2", "yield"),
        ("best-shape", HANDS[1].replace("hexagon-1", "rain"), "rain", "yield"),
        ("never", HANDS[1], "triangle-2", "yield"),
    ],
)
def test_the_answer_to_a_steal(answer, hand, picked, move):
    driver = rainbow("here granny", hands=(HANDS[0], hand))
    driver.ask(requests.set_standing_answer, "granny", 1, answer)
    driver.move("steal 1", picked)
    assert str(driver.table.standing_move()) == move
    with refused("not-your-move"):
        driver.move(move, device="granny")


def test_it_answers_nothing_but_steals():
    assert not rainbow("here here").table.is_servers_move


def test_it_is_on_by_default_on_a_shared_screen_alone_and_no_other_device_is_told():
    driver = rainbow("here here granny")
    assert [seat.standing_answer for seat in driver.screen().seats] == ["best-shape", "best-shape", None]
    assert [seat.standing_answer for seat in driver.screen("granny").seats] == [None, None, None]


def test_it_is_only_for_ones_own_seat_and_one_that_the_game_has():
    with refused("no-seat"):
        rainbow("here granny").ask(requests.set_standing_answer, "host", 1, "never")
    with refused("invalid", 'did you mean "never"'):
        rainbow("here granny").ask(requests.set_standing_answer, "host", 0, "nevr")
    with refused("invalid", "jellyfish has none"):
        jellyfish("here here").ask(requests.set_standing_answer, "host", 0, "never")
