"""Rainbow's sunset, beyond what the conformance games show: its option, its board, the last round, and its bots."""

from collections import Counter

import pytest

import rainbowcards as rc
from rainbowcards.engine.game import with_setup
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import LEVELS
from tests.games import recorded
from tests.games.positions import play, rainbow


@pytest.mark.parametrize("sunset", [0, 1000, "40", 40.0, True, None])
def test_a_sunset_out_of_range_is_refused_by_name(sunset):
    with pytest.raises(rc.OptionError, match=r'option "sunset" cannot be .*(from 1 to 999|without quotes)'):
        rc.new_game("rainbow", sunset=sunset)


def test_it_is_off_unless_chosen():
    game = rc.new_game("rainbow")
    assert "sunset" not in {*game.options, *game.view(0).to_dict()["board"]}


def test_hands_are_shown_when_the_sun_sets_and_no_sooner():
    for case in recorded.cases("sunset"):
        game = rc.new_game("rainbow", chance=case["record"]["chance"], **case["record"]["options"])
        for move in case["record"]["moves"]:
            assert game.view(None).board.sunset.hands == ()
            game.play(move)
        seen = game.view(None)
        hands = tuple(game.view(seat).hand for seat in range(game.players)) if "win" not in case["covers"] else ()
        assert tuple(hand.cards for hand in seen.board.sunset.hands) == hands
        assert not hands or (seen.remembered, seen.points) == (
            hands,
            tuple(seat in case["winners"] for seat in range(game.players)),
        )


def test_copies_count_once_and_a_hand_with_no_colour_has_no_shape():
    deck = {f"{shape}-{number}": 3 for shape in ("circle", "octagon") for number in range(1, 8)} | {"sun": 12}
    game = rainbow(["sun " * 7, "octagon:1112233"], chance="sun sun", deck=deck, sunset=1, goal=[4, 7])
    play(game, "draw", "discard sun", "draw", "discard sun")
    assert [(hand.shape, hand.gap) for hand in game.view(0).board.sunset.hands] == [(None, 4), ("octagon", 4)]
    assert game.winners == [1]


@pytest.mark.parametrize("moves", range(12))
def test_the_last_round_gives_everyone_another_turn_and_as_many_in_all(moves):
    game, bot = rc.new_game("rainbow", 3, first=1, seed=moves), rc.make_bot("medium", 1)
    for _ in range(moves):
        game.play(bot.choose(game.view(game.seat)))
    rules = catalog.ruleset("rainbow")
    game = with_setup(game, catalog.setup("rainbow", {**game.options, **rules.last_round(game.view(None))}))
    assert rules.last_round(game.view(None)) is None
    chosen = Counter()
    while game.seat is not None:
        chosen[game.seat] += game.view(None).phase == "choose"
        game.play(bot.choose(game.view(game.seat)))
    turns = Counter(event.seat for event in game.view(None).events if event.kind == "turn")
    assert (min(chosen[seat] for seat in range(3)), set(turns.values())) == (1, {game.options["sunset"]})
    assert rc.replay(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_in_its_last_turn_a_bot_takes_a_card_for_its_nearest_rainbow_and_keeps_it(level):
    game = rainbow(["circle:12345 square:1 hexagon:1", "triangle:1234 sun pentagon:12"], top="circle-6", sunset=1)
    for _ in range(2):
        game.play(rc.make_bot(level, 1).choose(game.view(0)))
    assert len(game.view(0).board.best_places) == 6


@pytest.mark.parametrize("players", [2, 3])
def test_in_its_last_turn_expert_neither_shortens_its_nearest_rainbow_nor_takes_what_is_no_part_of_it(players):
    bot, moves = rc.make_bot("expert", 1), 0
    for seed in range(150):
        game = rc.new_game("rainbow", players, seed=seed, sunset=3)
        while (seat := game.seat) is not None:
            before = game.view(seat)
            game.play(move := bot.choose(before))
            if before.board.sunset.turns_left[seat] == 0 and move.verb in ("take", "give", "discard"):
                gain = len(game.view(seat).board.best_places) - len(before.board.best_places)
                assert gain >= (move.verb == "take"), (seed, len(game.steps))
                moves += 1
    assert moves > 200


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_with_a_sunset_no_bot_breaks_up_its_set_to_make_room(level):
    def let_go(**options):
        game = rainbow(["circle:123 sun sun rain rain", "triangle:1234 sun pentagon:12"], chance="sun", **options)
        game._position.state.turns = 2 * 350 + 1
        game.play("draw")
        return rc.make_bot(level, 1).choose(game.view(0)).card

    assert let_go().startswith("circle")
    assert not let_go(sunset=999).startswith("circle")
