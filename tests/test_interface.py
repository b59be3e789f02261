"""The public Python interface: its names, their documentation, and what a notebook or another process needs."""

import ast
import inspect
import multiprocessing
import pickle
import re
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from importlib.resources import files
from operator import methodcaller
from pathlib import Path
from xml.etree import ElementTree

import pytest

import rainbowcards as rc
from rainbowcards.envs import Encoding, gymnasium, openspiel, pettingzoo
from tests.envs.variants import SAMPLE, SECRETLY_DIFFERENT

DOCS = Path(__file__).parent.parent / "docs"

# A released name stays for ever: add to these, and never take from them.
NAMES = """
    Bot BotError ChanceError DeckError Event Game GameError IllegalMoveError Move OptionError Record RecordError
    Report Simulation Tournament View compare make_bot new_game replay report simulate sweep tournament
"""
MEMBERS = {
    rc.Game: "copy deck legal_moves name options play players record seat steps view winners",
    rc.View: """
        board deck deck_size event_count events events_since game hand hand_sizes legal_moves options phase players
        points remembered sample seat target to_dict to_move turn turns winners
    """,
    rc.Move: "card target verb",
    rc.Event: "card kind seat target to_dict",
    rc.Record: "chance deck from_dict from_json game load moves options save table to_dict",
    rc.Simulation: "games moves record seed team_wins to_dict turns_a_player unfinished wins_by_bot wins_by_seat",
    Encoding: "action actions axes cards high mask move observe split",
}
PUBLIC = [
    *(getattr(rc, name) for name in rc.__all__),
    *(getattr(module, name) for module in (gymnasium, openspiel, pettingzoo) for name in module.__all__),
    Encoding,
]


def members(cls):
    assigned = re.findall(r"self\.(\w+)(?:: \w+)? = ", inspect.getsource(cls))
    return {name for name in (*vars(cls), *inspect.get_annotations(cls), *assigned) if not name.startswith("_")}


def test_the_public_names_are_pinned_and_in_the_manual():
    manual = (DOCS / "python.md").read_text(encoding="utf-8")
    assert sorted(rc.__all__) == dir(rc) == NAMES.split()
    assert [name for name in rc.__all__ if not re.search(rf"\brc\.{name}\b", manual)] == []
    assert files("rainbowcards").joinpath("py.typed").is_file()


@pytest.mark.parametrize("cls", MEMBERS)
def test_the_members_are_pinned_and_in_the_manual(cls):
    manual = (DOCS / ("environments.md" if cls is Encoding else "python.md")).read_text(encoding="utf-8")
    assert sorted(members(cls)) == MEMBERS[cls].split()
    assert [name for name in members(cls) if not re.search(rf"`{name}[`(]", manual)] == []


@pytest.mark.parametrize("thing", PUBLIC)
def test_every_public_name_and_method_has_a_docstring(thing):
    """It reads the source, because a dataclass makes one up and a method inherits one."""
    (definition,) = ast.parse(inspect.getsource(thing)).body
    methods = [node for node in definition.body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]
    assert [node.name for node in (definition, *methods) if not ast.get_docstring(node)] == []


def played(game, options, moves):
    played, bot = rc.new_game(game, seed=1, **options), rc.make_bot("medium", 1)
    while played.seat is not None and len(played.steps) < moves:
        played.play(bot.choose(played.view(played.seat)))
    return played


@pytest.mark.parametrize("moves", [0, 9, 400])
@pytest.mark.parametrize(("name", "options"), SAMPLE)
def test_games_and_views_print_and_draw_themselves(name, options, moves):
    game = played(name, options, moves)
    view, ending = game.view(game.seat or 0), "won by" if game.winners else "lost together"
    for thing in (game, view):
        assert ElementTree.fromstring(thing._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
        assert len(repr(thing)) < 90
        assert (ending if game.seat is None else f"seat {game.seat} to move") in repr(thing)
    assert " ".join(view.hand) in str(view)
    assert ", ".join(map(str, game.legal_moves())) in str(view)


@pytest.mark.parametrize("name", SECRETLY_DIFFERENT)
def test_a_game_shows_no_hand_and_a_view_only_its_own(name):
    games = [rc.new_game(name, 3, chance=chance) for chance in SECRETLY_DIFFERENT[name]]
    for shown in (str, methodcaller("_repr_svg_")):
        assert shown(games[0]) == shown(games[1])
        assert [shown(games[0].view(seat)) == shown(games[1].view(seat)) for seat in range(3)] == [True, False, True]


@pytest.mark.parametrize("twin_of", [deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
@pytest.mark.parametrize(("name", "options"), SAMPLE)
def test_a_copy_or_a_pickle_goes_on_alike_and_alone(name, options, twin_of):
    game, bot = played(name, options, 3), rc.make_bot("easy", 2)
    record, view = game.record(), game.view(game.seat)
    twin, twins_bot, twins_record, twins_view = twin_of((game, bot, record, view))
    assert (twins_record, twins_view) == (record, view)
    for playing, choosing in ((twin, twins_bot), (game, bot)):
        assert playing.record() == record
        while playing.seat is not None and len(playing.steps) < 30:
            playing.play(choosing.choose(playing.view(playing.seat)))
    assert (twin.record(), twin.view(1)) == (game.record(), game.view(1))


def test_a_pickled_view_holds_nothing_from_later():
    game = played("rainbow", {}, 0)
    view = game.view(0)
    before = pickle.dumps(view)
    game.play("draw")
    game.view(0)
    assert pickle.dumps(view) == before


@pytest.mark.slow
def test_a_game_goes_to_another_process_and_its_view_comes_back():
    game = played("jellyfish", {"players": 3}, 9)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(methodcaller("view", 2), game).result() == game.view(2)


@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_nothing_that_a_game_or_a_view_hands_out_can_change_it(name):
    game = played(name, {}, 3)
    view = game.view(game.seat)
    before = deepcopy((game.record(), game.legal_moves(), view.to_dict()))
    for thing in (game, view):
        for member in members(type(thing)):
            if not callable(value := getattr(thing, member)):
                with pytest.raises(AttributeError):
                    setattr(thing, member, None)
                getattr(value, "clear", list)()
        thing.legal_moves().clear()
    assert (game.record(), game.legal_moves(), view.to_dict()) == before


def test_a_view_takes_since_by_position_as_the_manual_shows():
    view = played("jellyfish", {}, 9).view(0)
    assert view.to_dict(5) == view.to_dict(since=5) == view.to_dict() | {"events": view.to_dict()["events"][5:]}
