import rainbowcards as rc
from rainbowcards.tables import play, requests
from rainbowcards.tables.championship import championship_after
from rainbowcards.tables.log import Dealt
from tests.tables.driver import jellyfish, rainbow, refused

CIRCLE, TRIANGLE, SQUARE = ([f"{shape}-{n}" for n in range(1, 8)] for shape in ("circle", "triangle", "square"))
NOTHING = [*SQUARE[:6], "sun"]


def deal_and_claim(driver, *hands):
    """The hands are in dealing order, from the round's first seat."""
    driver.enter([Dealt(chance=(*(card for cards in zip(*hands, strict=True) for card in cards), "rain"))])
    return driver.play_out().championship


def championship_after_one_round():
    driver = rainbow("here granny", hands=(" ".join(TRIANGLE), " ".join(CIRCLE)), rounds=3)
    return driver, driver.play_out()


def test_a_rainbow_that_loses_the_tie_break_scores_too():
    driver, screen = championship_after_one_round()
    assert (screen.view.winners, screen.championship.scores, screen.championship.champions) == ([1], (1, 1), ())
    assert driver.table.is_unfinished


def test_the_start_moves_on_and_the_highest_total_takes_the_prize():
    driver, _ = championship_after_one_round()
    assert deal_and_claim(driver, CIRCLE, NOTHING).scores == (1, 2)
    last = deal_and_claim(driver, NOTHING, CIRCLE)
    assert (last.round, last.scores, last.champions, last.prize) == (3, (1, 3), (1,), "cake")
    assert not driver.table.is_unfinished
    assert [requests.record(driver.table, number).options["first"] for number in (1, 2, 3)] == [0, 1, 0]

    again = driver.go_on("granny")
    assert (again.game_number, again.championship.round, again.championship.scores) == (4, 1, (0, 0))


def test_equal_totals_share_the_prize():
    assert championship_after(3, 3, "", 3, [(1, 0, 0), (0, 0, 1), (1, 0, 1)]).champions == (0, 2)


def test_everyone_can_tap_rematch_at_once_and_stays_seated():
    driver = jellyfish("here granny")
    with refused("game-on"):
        driver.go_on()
    version = driver.play_out().version
    with refused("old-version"):
        driver.ask(requests.go_on, "host", version - 1)
    screens = [driver.ask(requests.go_on, device, version) for device in ("granny", "host")]
    assert [(screen.game_number, screen.my_seats) for screen in screens] == [(2, (1,)), (2, (0,))]
    driver.play_out()
    assert driver.ask(requests.go_on, "host", version).game_number == 2


def test_a_record_comes_only_once_its_game_is_over():
    driver = jellyfish("here granny")
    with refused("game-on"):
        requests.record(driver.table, None)
    winners = driver.play_out().view.winners
    assert list(driver.go_on().finished_games) == [1]
    assert rc.replay(requests.record(driver.table, 1)).winners == winners
    for number, reason in ((2, "game-on"), (0, "no-record"), (-1, "no-record"), (3, "no-record")):
        with refused(reason):
            requests.record(driver.table, number)


def test_a_game_stops_as_unfinished_at_the_limit_of_moves(monkeypatch):
    monkeypatch.setattr(play, "MAX_TABLE_MOVES", 2)
    driver = rainbow("here easy")
    driver.move("take")
    screen = driver.move("discard rain")
    assert (screen.status, screen.view.winners, driver.table.is_servers_move) == ("stopped", [], False)
    assert len(requests.record(driver.table, None).moves) == 2


def test_a_round_that_is_given_up_keeps_the_points():
    driver, _ = championship_after_one_round()
    seen = driver.go_on().version
    stopped = driver.ask(requests.give_up, "host", seen)
    assert (stopped.status, stopped.ended, driver.table.is_unfinished) == ("stopped", False, True)
    championship = driver.go_on("granny").championship
    assert (championship.round, championship.scores) == (3, (1, 1))
    with refused("old-version"):
        driver.ask(requests.give_up, "host", seen)
    assert driver.ask(requests.give_up, "host", driver.table.version).championship.champions == (0, 1)


def test_a_championship_in_which_nobody_scores_has_no_champion_and_is_over():
    driver = rainbow("here granny", rounds=3)
    for _ in range(2):
        driver.ask(requests.give_up, "host", driver.table.version)
        driver.go_on()
    last = driver.ask(requests.give_up, "host", driver.table.version).championship
    assert (last.round, last.scores, last.champions, driver.table.is_unfinished) == (3, (0, 0), (), False)
    assert driver.go_on().championship.round == 1


def test_ending_a_championship_starts_a_new_one_at_the_next_deal():
    driver, _ = championship_after_one_round()
    driver.go_on()
    driver.ask(requests.end, "host")
    screen = driver.go_on()
    assert (screen.championship.round, screen.championship.scores, screen.rounds) == (1, (0, 0), (1, 2))
