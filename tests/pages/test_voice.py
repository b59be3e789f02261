"""What a stage says and sounds, read from its markup, which is all that the page's scripts say it from."""

import json
import random
import re
from dataclasses import replace
from html import unescape

import pytest

import rainbowcards as rc
from rainbowcards.art.sounds import CARD_MOVED, climbing_note, finished_tune
from rainbowcards.games.catalog import words
from rainbowcards.locale import LANGUAGES
from rainbowcards.tables import requests
from rainbowcards.tables.championship import Championship
from rainbowcards.tables.log import Moved, Profile
from rainbowcards.web.pages.stage.drawing import draw_stage
from rainbowcards.web.pages.stage.robots import MANNERS
from rainbowcards.web.pages.stage.voice import heard_view
from tests.tables.driver import Driver, rainbow

SHORT_GAMES = {
    "professor": ("jellyfish", {"variant": "professor", "goal": 4}),
    "rainbow": ("rainbow", {"rainbows": 4, "goal": 6, "rain": "hard"}),
}
NEARLY_WON = (
    "circle-1 circle-2 circle-3 circle-4 circle-5 circle-6 rain",
    "triangle-1 triangle-2 triangle-3 triangle-4 triangle-5 square-1 sun",
)


def stage(screen, *, reads=True, language="en", shown=0):
    profile = Profile(player="ana", reads=reads, help="hints")
    seats = tuple(replace(seat, profile=profile) if seat.mine else seat for seat in screen.seats)
    return str(draw_stage(replace(screen, seats=seats, players=screen.players and seats), language, shown))


def data(html, name, missing=""):
    found = re.search(f' data-{name}="([^"]*)"', html)
    return unescape(found[1]) if found else missing


def events(html, key):
    return [event.get(key) for event in json.loads(data(html, "events"))]


def robots(html):
    return json.loads(data(html, "robots", "[]"))


def heard_without_events(html):
    """The question, whether a hint may be read out, and the sound of all that can be touched."""
    return data(html, "aloud"), "data-names-cards" in html, set(re.findall(r'data-sound="([^"]*)"', html))


def screens_of_a_game(name, options):
    """Each screen of a whole game at a curtain table, with how many events came before it, and an onlooker's screen."""
    driver, luck, bot, shown = (
        Driver(name, "here here here", seed=5, **options),
        random.Random(5),
        rc.make_bot("medium", 5),
        0,
    )
    if name == "rainbow":
        for seat in (0, 1):  # the third leaves the server to answer
            driver.ask(requests.set_standing_answer, "host", seat, None)
    while True:
        screen = driver.screen()
        yield screen, shown, driver.screen("onlooker")
        shown = screen.view.event_count
        if screen.status != "playing":
            return
        if driver.table.is_servers_move:
            driver.server_moves()
        elif screen.curtain is not None:
            driver.lift(screen.curtain)
        else:
            is_wild = screen.view.phase == "choose" and screen.view.turns < 16
            driver.move(str(luck.choice(screen.legal_moves) if is_wild else bot.choose(screen.view)))


@pytest.fixture(scope="module", params=SHORT_GAMES)
def whole_game(request):
    return list(screens_of_a_game(*SHORT_GAMES[request.param]))


@pytest.mark.slow
@pytest.mark.parametrize("reads", [True, False])
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_heard_in_a_whole_game_behind_the_curtain_tells_a_secret(whole_game, reads, language):
    game, said = whole_game[0][0].game, set()
    names = {card: words(game, language).card(card) for card in whole_game[0][0].view.deck if "-" in card}
    for screen, shown, onlookers in whole_game[:-1]:
        html = stage(screen, reads=reads, language=language, shown=shown)
        sentences = [data(html, "aloud"), data(html, "story"), *events(html, "said"), *events(html, "toListener")]
        spoken = " ".join(filter(None, sentences))
        seen_by_all = [names.get(event.card, "") for event in onlookers.view.events_since(shown)]
        assert [name for name in names.values() if name in spoken and name not in " ".join(seen_by_all)] == []
        assert "data-names-cards" not in html
        assert events(html, "sound") == events(stage(onlookers, shown=shown), "sound")
        said |= set(sentences)
    assert whole_game[-1][0].status == "over"
    assert len(said) > 20


@pytest.mark.slow
@pytest.mark.parametrize("reads", [True, False])
def test_behind_the_curtain_the_same_is_heard_with_any_other_hand(whole_game, reads):
    answers = set()
    for number, (screen, _, onlookers) in enumerate(whole_game):
        if screen.seat is None or screen.status != "playing":
            continue
        other = onlookers.view.sample(number).view(screen.seat)
        twin = replace(screen, view=other, legal_moves=screen.legal_moves and tuple(other.legal_moves()))
        ours, theirs = (stage(each, reads=reads, shown=screen.view.event_count) for each in (screen, twin))
        assert heard_without_events(ours) == heard_without_events(theirs)
        answers |= {len(each.legal_moves) for each in (screen, twin) if each.view.phase == "answer"}
    assert screen.game != "rainbow" or answers >= {1, 2}, "steals were answered with a sun in hand, and without"


@pytest.mark.parametrize(
    ("seats", "settings", "is_own"),
    [
        ("here easy", {}, True),
        ("here here", {"open_hands": True}, True),
        ("here here", {}, False),
        ("here here", {"open_hands": True, "variant": "professor"}, False),
        ("here granny", {}, False),
        ("here here granny", {"open_hands": True}, False),
    ],
)
def test_the_loudspeaker_tells_of_a_hand_only_if_nobody_could_learn_from_it(seats, settings, is_own):
    driver = Driver("jellyfish", seats, **settings)
    screen = driver.screen() if driver.screen().curtain is None else driver.lift(0)
    assert heard_view(screen).seat == (0 if is_own else None)
    assert ("data-names-cards" in stage(screen)) == is_own
    assert "data-names-cards" not in stage(screen, reads=False)


def test_a_card_that_grows_a_rainbow_is_a_higher_note_unless_another_person_would_hear():
    def sound_of_drawing(card, seats):
        return events(stage(rainbow(seats).move("draw", card)), "sound")[-1]

    assert sound_of_drawing("circle-4", "here easy") == climbing_note(4, 7)
    assert sound_of_drawing("square-6", "here easy") == CARD_MOVED
    assert sound_of_drawing("circle-4", "here granny") == CARD_MOVED


def test_a_run_climbs_and_then_plays_its_tune():
    driver = Driver("jellyfish", "here easy", goal=3, deck={"red-blue": 30})
    sounds, shown = [], 0
    while (screen := driver.screen()).status == "playing":
        move = driver.table.play.view(screen.to_move).legal_moves()[0]
        shown = screen.view.event_count
        after = driver.server_moves(move) if screen.to_move else driver.move(str(move))
        if screen.to_move == 0 and move.verb != "pass":
            sounds.append(events(stage(after, shown=shown), "sound")[0])
    assert sounds == ["bell 5", "bell 6", "bell 7", finished_tune(3)]


@pytest.mark.parametrize(
    ("name", "options", "kinds", "wins"),
    [
        ("jellyfish", {"variant": "together", "air": 57}, {"turn", "finish"}, 3),
        ("jellyfish", {"variant": "together", "air": 8}, {"turn", "surface"}, 0),
        ("rainbow", {"sunset": 1}, {"sunset"}, 1),
    ],
)
def test_a_dive_and_a_sunset_have_their_sounds_and_a_shared_win_has_one(name, options, kinds, wins):
    screen = Driver(name, "here easy easy", seed=1, **options).play_out()
    sounds = events(stage(screen), "sound")
    heard = [(event.kind, sound) for event, sound in zip(screen.view.events[-len(sounds) :], sounds, strict=True)]
    assert {kind for kind, sound in heard if sound} >= kinds
    assert [bool(sound) for kind, sound in heard if kind == "win"] == [True, False, False][:wins]


def won_by_the_first_seat(seats, **settings):
    driver = rainbow(seats, NEARLY_WON, **settings)
    is_robot = seats.split()[0] != "here"
    for move, chance in (("draw", ("circle-7",)), ("discard rain", ()), ("claim", ())):
        driver.enter([Moved(move=move, chance=chance, by_server=is_robot)])
    return driver.screen()


@pytest.mark.parametrize("open_hands", [True, False])
def test_each_kind_word_goes_to_its_own_child(open_hands):
    said = data(stage(won_by_the_first_seat("here here", open_hands=open_hands), reads=False), "aloud")
    assert said == "Fox wins! The circle rainbow is whole. Fox: A whole rainbow! Owl: Only two missing!"
    alone = data(stage(won_by_the_first_seat("easy here"), reads=False), "aloud")
    assert alone == "Sprout wins! The circle rainbow is whole. Only two missing!"


@pytest.mark.parametrize(("champions", "opener", "shape"), [((), "Fox", "circle"), ((1,), "Owl", "triangle")])
def test_the_champion_opens_the_treasure_even_after_losing_the_last_round(champions, opener, shape):
    championship = Championship(3, 3 if champions else 1, "cake", (1, 2), champions)
    html = stage(replace(won_by_the_first_seat("here here"), championship=championship))
    [treasure] = re.findall(r"<template.*?</template>", html, re.DOTALL)
    assert f">{opener}, lay the cards" in treasure
    assert sorted(re.findall(r"rainbow.svg#(\w+-\d)", treasure)) == [f"{shape}-{place}" for place in range(1, 8)]
    assert re.findall(r"Points: </span>(\d)", html.partition('class="result"')[2]) == ["1", "2"]


def test_there_is_no_treasure_here_if_a_robot_is_the_champion():
    championship = Championship(3, 3, "cake", (1, 2), (1,))
    assert "data-finale" not in stage(replace(won_by_the_first_seat("here easy"), championship=championship))


def test_the_result_is_one_photograph_play_again_and_the_way_home():
    html = stage(won_by_the_first_seat("here easy"))
    assert html.count("<img") == 1
    assert re.findall(r'<a [^>]*href="([^"]*)"', html) == ["album", "./"]
    assert re.findall(r'data-post="(\w+)"', html) == ["next"]


def test_robots_greet_until_the_first_move_and_wince_at_a_steal():
    driver = rainbow("here random hard")
    greetings = robots(stage(driver.screen()))
    assert [(each["seat"], each["words"]) for each in greetings] == [
        (1, "Whee! I am Dizzy!"),
        (2, "Greetings! My name is Brainy."),
    ]
    html = stage(driver.move("steal 2", "square-3"))
    assert robots(html) == []
    [wince] = filter(None, events(html, "wince"))
    assert (wince["seat"], "#bot-hard-wince" in wince["face"]) == (2, True)
    assert re.findall(r"#(bot-\w+-think)", html) == ["bot-hard-think"]


def test_a_robot_cheers_a_person_and_never_gloats():
    [cheer], [thanks] = (robots(stage(won_by_the_first_seat(seats))) for seats in ("here easy", "easy here"))
    assert (cheer["words"], "#bot-easy-cheer" in cheer["face"]) == ("Yay! You did it!", True)
    assert thanks["words"] == "What a good game! Thank you!"
    assert "-cheer" not in stage(won_by_the_first_seat("easy here"))


def test_no_two_robots_have_a_manner_in_common():
    assert [len(set(each)) for each in zip(*MANNERS.values(), strict=True)] == [len(MANNERS)] * 5
