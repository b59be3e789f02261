"""The rules of Rainbow, one to a test."""

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import ruleset
from tests.games.positions import asked, cards, hand, play, rainbow

PLAIN = "circle:1234 square:567"
SUNNY = "triangle:123456 sun"
RAINY = "pentagon:123456 rain"
THIRD = "hexagon:1234 heptagon:567"
FOURTH = "heptagon:1234 hexagon:567"


def each(verb, text):
    return {f"{verb} {card}" for card in cards(text)}


def test_a_turn_is_a_draw_a_take_a_steal_or_rain_when_one_is_held():
    assert asked(rainbow([PLAIN, SUNNY, RAINY])) == (0, {"draw", "take", "steal 1", "steal 2"})
    assert asked(rainbow([PLAIN, SUNNY, RAINY], first=2)) == (2, {"draw", "take", "steal 0", "steal 1", "rain"})


def test_the_strict_reading_forbids_a_take():
    assert asked(rainbow([PLAIN, SUNNY], open_discard=False)) == (0, {"draw", "steal 1"})


def test_the_short_game_keeps_the_simplest_shapes():
    game = rc.new_game("rainbow", rainbows=3, seed=1)
    assert game.view(None).deck_size == 3 * 7 + 8 - 14 - 1
    with pytest.raises(rc.ChanceError):
        rc.new_game("rainbow", rainbows=3, chance=["pentagon-1"])


def test_a_drawn_card_may_be_discarded():
    game = rainbow([PLAIN, SUNNY], chance="octagon-1")
    play(game, "draw")
    assert asked(game) == (0, each("discard", f"{PLAIN} octagon-1"))


def test_a_taken_card_may_not_be_discarded():
    game = rainbow([PLAIN, SUNNY])
    play(game, "take")
    assert asked(game) == (0, each("discard", PLAIN))


def test_a_taken_sun_may_be_discarded_by_one_who_held_another():
    game = rainbow([SUNNY, PLAIN], top="sun")
    play(game, "take")
    assert asked(game) == (0, each("discard", SUNNY))


def test_a_picked_sun_is_kept_a_colour_card_goes_and_the_victim_draws():
    game = rainbow([RAINY, SUNNY], chance="sun octagon-1")
    play(game, "steal 1")
    assert asked(game) == (0, each("discard", "pentagon:123456"))
    play(game, "discard pentagon-1")
    assert (game.seat, hand(game, 1)) == (1, cards("octagon-1 triangle:123456"))


def test_a_thief_with_no_colour_card_discards_any_card_held_before():
    game = rainbow(["sun " * 3 + "rain " * 4, SUNNY], chance="sun")
    play(game, "steal 1")
    assert asked(game) == (0, {"discard sun", "discard rain"})


def test_the_victim_is_asked_with_or_without_a_sun_and_the_thief_cannot_tell():
    games = [rainbow([PLAIN, victim], chance="triangle-1") for victim in (SUNNY, "triangle:123456 rain")]
    for game in games:
        play(game, "steal 1")
    assert [asked(game) for game in games] == [(1, {"yield", "shield"}), (1, {"yield"})]
    assert games[0].view(0) == games[1].view(0)


def test_a_rain_card_cannot_be_shielded():
    game = rainbow([PLAIN, "triangle:12345 sun rain"], chance="rain")
    play(game, "steal 1")
    assert asked(game) == (1, {"yield"})


def test_after_a_yield_the_thief_gives_a_card_held_before():
    game = rainbow([PLAIN, SUNNY], chance="triangle-1")
    play(game, "steal 1", "yield")
    assert asked(game) == (0, each("give", PLAIN))
    play(game, "give circle-1")
    assert hand(game, 1) == cards("circle-1 sun triangle:23456")


def test_only_the_victim_sees_a_shielded_card():
    game = rainbow([PLAIN, SUNNY, THIRD], chance="triangle-1")
    play(game, "steal 1")
    assert [game.view(seat).board.picked for seat in (0, 1, 2, None)] == [None, "triangle-1", None, None]
    play(game, "shield")
    assert not any("triangle-1" in str(game.view(seat).to_dict()) for seat in (0, 2, None))


@pytest.mark.parametrize(("move", "gained"), [("give circle-1", "circle-1"), ("discard sun", "octagon-1")])
def test_after_a_shield_the_victim_gets_a_gift_or_draws(move, gained):
    game = rainbow([PLAIN, SUNNY], chance="triangle-1 octagon-1")
    play(game, "steal 1", "shield")
    assert asked(game) == (0, each("give", PLAIN) | {"discard sun"})
    play(game, move)
    assert (game.seat, hand(game, 1)) == (1, cards(f"{gained} triangle:123456"))


def test_easy_rain_takes_from_everyone_suns_too_and_then_gives_in_the_same_order():
    game = rainbow([RAINY, SUNNY, PLAIN], chance="octagon-1 sun circle-1")
    play(game, "rain")
    assert asked(game) == (0, each("give", "pentagon:123456 octagon-1 sun circle-1"))
    play(game, "give circle-1", "give sun")
    assert ("circle-1" in hand(game, 1), "sun" in hand(game, 2)) == (True, True)
    assert (game.seat, game.view(None).board.top_discard) == (1, "rain")


def test_hard_rain_begins_and_ends_with_the_previous_seat():
    game = rainbow([RAINY, SUNNY, THIRD, FOURTH], chance="octagon-1 heptagon-1 sun hexagon-1", rain="hard")
    play(game, "rain", "give heptagon-1", "give sun", "give hexagon-1")
    exchanges = [(event.kind, event.target) for event in game.view(0).events if event.kind in ("grab", "give")]
    assert exchanges == [("grab", 3), ("grab", 1), ("give", 1), ("grab", 2), ("give", 2), ("give", 3)]


def test_hard_rain_never_picks_the_card_being_given():
    game = rainbow([RAINY, SUNNY, THIRD], chance="octagon-1 hexagon-1", rain="hard")
    play(game, "rain")
    with pytest.raises(rc.ChanceError):
        game.play("give octagon-1", chance=["octagon-1"])


def test_rain_can_complete_a_rainbow():
    game = rainbow([RAINY, SUNNY], chance="pentagon-7 sun")
    play(game, "rain", "give sun")
    assert asked(game) == (0, {"claim"})


def test_an_empty_deck_is_made_of_all_discards_but_the_top_one():
    deck = dict.fromkeys(cards(f"circle:1234567 square:567 {SUNNY}"), 1)
    game = rainbow([PLAIN, SUNNY], top="circle-5", chance="circle-6 circle-7", deck=deck)
    play(game, "draw", "discard circle-6", "draw", "discard circle-7")
    with pytest.raises(rc.ChanceError):
        game.play("draw", chance=["circle-7"])
    game.play("draw", chance=["circle-5"])
    view = game.view(None)
    assert (view.deck_size, view.board.discard_size, view.board.top_discard) == (1, 1, "circle-7")


def test_a_dealt_rainbow_is_claimed_before_anyone_moves():
    assert asked(rainbow([PLAIN, "triangle:1234567"])) == (1, {"claim"})


def test_a_rainbow_waits_for_the_end_of_the_turn():
    game = rainbow([SUNNY, PLAIN], top="triangle-7")
    play(game, "take", "discard triangle-1")
    assert game.view(None).phase == "choose"


def test_the_simplest_shape_wins_and_both_rainbows_score():
    game = rainbow(["square:123456 circle-7", "circle:123456 square-7", THIRD], chance="square-7")
    play(game, "steal 1", "yield", "give circle-7")
    assert asked(game) == (1, {"claim"})
    play(game, "claim")
    view = game.view(None)
    assert (view.winners, view.points, view.board.rainbows) == ([1], (1, 1, 0), ("square", "circle", None))


@pytest.mark.parametrize(("first", "claimant"), [(0, 0), (1, 2), (2, 2)])
def test_of_two_rainbows_of_one_shape_the_first_in_turn_order_claims(first, claimant):
    deck = dict.fromkeys(ruleset("rainbow").built_in_deck, 2)
    game = rainbow(["circle:1234567", SUNNY, "circle:1234567"], deck=deck, first=first)
    assert asked(game) == (claimant, {"claim"})


def test_seven_cards_of_one_shape_with_a_double_are_no_rainbow():
    deck = dict.fromkeys(ruleset("rainbow").built_in_deck, 2)
    assert rainbow(["circle:1234557", SUNNY], deck=deck).view(None).phase == "choose"
