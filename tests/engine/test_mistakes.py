"""A bad move, option, deck, seed or seat gets an error that helps, and changes nothing."""

import numpy as np
import pytest

import rainbowcards as rc

DEAL = ["red-blue", "red-green", "red-yellow", "green-blue"]


def snapshot(game):
    return game.record(), list(game.steps), game._position.bookmark()


@pytest.mark.parametrize(
    "move",
    ["", "place", "place red-green", "pass red-blue", "draw", "shark 9", None, 128, b"place red-blue", "x" * 9999],
)
def test_an_illegal_move_lists_the_legal_ones_and_changes_nothing(move):
    game = rc.new_game("jellyfish", chance=DEAL, seed=1)
    before, twin = snapshot(game), game.copy()
    with pytest.raises(rc.IllegalMoveError, match="seat 0 can play: place red-yellow, place red-blue") as caught:
        game.play(move)
    assert snapshot(game) == before
    assert len(str(caught.value)) < 200
    for each in (game, twin):
        each.play("place red-blue")
        each.play("pass red-yellow")
    assert game.record() == twin.record()


def test_a_move_may_have_stray_spaces():
    game = rc.new_game("jellyfish", chance=DEAL)
    game.play("  place \t red-blue\n")
    assert game.record().moves == ("place red-blue",)


def test_no_move_follows_the_end():
    game = rc.new_game("jellyfish", seed=1)
    while game.seat is not None:
        game.play(game.legal_moves()[0])
    with pytest.raises(rc.IllegalMoveError, match="the game is over"):
        game.play("place red-blue")


def test_an_error_never_repeats_a_control_character():
    with pytest.raises(rc.IllegalMoveError) as caught:
        rc.new_game("jellyfish").play("\x1b[2J\n\u202e")
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("chance", "message"),
    [
        ([], "outcome 5 is missing"),
        (["red-blue", "red-blue"], 'outcome 6, "red-blue", is left over'),
        (["red-bleu"], 'outcome 5: "red-bleu" .* did you mean "red-blue"'),
        ([None], "outcome 5: None"),
    ],
)
def test_a_wrong_chance_outcome_takes_the_whole_move_back(chance, message):
    game = rc.new_game("jellyfish", chance=DEAL)
    game.play("place red-blue")
    view = game.view(1)
    before = snapshot(game)
    with pytest.raises(rc.ChanceError, match=message):
        game.play("pass red-yellow", chance=chance)
    assert (snapshot(game), game.view(1)) == (before, view)
    game.play("pass red-yellow", chance=["red-blue"])
    assert rc.replay(game.record()).view(1) == game.view(1)


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("jelyfish", {}, 'did you mean "jellyfish"'),
        (None, {}, "choose from jellyfish, rainbow"),
        ("jellyfish", {"players": 1}, '"players" cannot be 1; choose from 2, 3, 4'),
        ("jellyfish", {"players": 5}, '"players" cannot be 5'),
        ("jellyfish", {"players": 2.0}, '"players" cannot be 2.0'),
        ("jellyfish", {"players": "3"}, "write 3 without quotes"),
        ("jellyfish", {"players": 10**5000}, '"players" cannot be an enormous int'),
        ("jellyfish", {"first": 2}, '"first" cannot be 2; choose from 0, 1'),
        ("jellyfish", {"first": -1}, '"first" cannot be -1'),
        ("jellyfish", {"first": True}, '"first" cannot be True'),
        ("jellyfish", {"variant": "profesor"}, 'did you mean "professor"'),
        ("jellyfish", {"variant": ["standard"]}, "choose from professor, standard"),
        ("jellyfish", {"rain": "easy"}, '"rain" is not an option of jellyfish'),
        ("rainbow", {"rain": "hard"}, "only with 3 or 4 players"),
        ("rainbow", {"players": 4, "rainbows": 4}, "choose from 5 to 7"),
        ("rainbow", {"rainbows": 8}, '"rainbows" cannot be 8'),
        ("rainbow", {"open_discard": 1}, "choose from false, true"),
        ("rainbow", {"seed": "7"}, "a seed is a whole number"),
        ("rainbow", {"seed": 1.5}, "a seed is a whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_refused(name, arguments, message):
    with pytest.raises(rc.OptionError, match=message):
        rc.new_game(name, **arguments)


def test_numbers_may_come_from_numpy():
    game = rc.new_game("rainbow", np.int64(3), first=np.int8(1), open_discard=np.False_, seed=np.uint32(5))
    assert game.record() == rc.new_game("rainbow", 3, first=1, open_discard=False, seed=5).record()
    assert type(game.options["players"]) is int
    assert game.view(np.int64(1)) == game.view(1)


@pytest.mark.parametrize("seed", [0, -1, 2**64, 10**40])
def test_any_whole_number_is_a_seed(seed):
    assert rc.new_game("rainbow", seed=seed).record() == rc.new_game("rainbow", seed=seed).record()


@pytest.mark.parametrize("seat", [-1, 2, 4, True, "0", 0.0])
def test_there_is_no_view_for_a_seat_that_is_not_there(seat):
    with pytest.raises(rc.OptionError, match="use 0 to 1, or None"):
        rc.new_game("rainbow").view(seat)


@pytest.mark.parametrize("chance", ["red-blue", 7, None])
def test_chance_is_a_list(chance):
    with pytest.raises(rc.ChanceError, match="a list of cards"):
        rc.new_game("jellyfish", chance=chance)


CIRCLE = {f"circle-{number}": 1 for number in range(1, 8)}


@pytest.mark.parametrize(
    ("name", "deck", "options", "message"),
    [
        ("jellyfish", ["red-blue"], {}, "a deck maps cards to counts"),
        ("jellyfish", {}, {}, "has 0 tentacle cards"),
        ("jellyfish", {"red-yelow": 9}, {}, 'did you mean "red-yellow"'),
        ("jellyfish", {7: 9}, {}, "7 is not a card"),
        ("jellyfish", {"red-blue": -1}, {}, "whole number from 0 to 240"),
        ("jellyfish", {"red-blue": 7.5}, {}, "whole number"),
        ("jellyfish", {"red-blue": True}, {}, "whole number"),
        ("jellyfish", {"red-blue": 2**16 + 9}, {}, "whole number"),
        ("jellyfish", {"red-blue": 200, "red-green": 41}, {}, "241 cards, and the limit is 240"),
        ("jellyfish", {"red-blue": 9, "tip red-blue": 17}, {}, "17 tips"),
        ("jellyfish", {"red-blue": 5}, {"players": 4}, "need at least 6"),
        ("jellyfish", {"red-blue": 5, "yellow-green": 5}, {}, "no one could win"),
        ("jellyfish", {"red-blue": 9, "tip red-blue": 1}, {"variant": "professor"}, "a tip for each"),
        ("rainbow", CIRCLE | {"sun": 8}, {}, "need at least 16"),
        ("rainbow", CIRCLE | {"sun": 234}, {}, "241 cards"),
        ("rainbow", CIRCLE | {"circle-4": 0, "sun": 30}, {}, "no one could win"),
    ],
)
def test_a_bad_deck_is_refused(name, deck, options, message):
    with pytest.raises(rc.DeckError, match=message):
        rc.new_game(name, deck=deck, **options)


def test_a_game_keeps_its_own_copy_of_the_deck_and_the_chance():
    deck, chance = {"red-blue": 9, "red-green": 9}, ["red-blue"] * 5
    game = rc.new_game("jellyfish", deck=deck, chance=chance)
    deck.clear()
    chance.clear()
    game.play("place red-blue")
    game.play("pass red-blue")
    assert (game.record().deck["red-blue"], game.record().chance) == (9, ("red-blue",) * 5)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.play("place red-blue", chance="red-blue"), "chance is a list of cards"),
        (lambda game: game.play("place red-blue", chance=5), "chance is a list of cards"),
        (lambda game: rc.Game("jellyfish"), "new_game"),
        (lambda game: rc.replay("game.json"), r"Record\.load"),
        (lambda game: rc.Record.from_json({}), r"Record\.from_dict"),
        (lambda game: rc.simulate("jellyfish", rotate="no"), "True or False"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_explained(mistake, message):
    game = rc.new_game("jellyfish", chance=DEAL, seed=1)
    before = snapshot(game)
    with pytest.raises(rc.GameError, match=message):
        mistake(game)
    assert snapshot(game) == before
