import pickle
import subprocess
import sys
import threading
import time
from textwrap import dedent
from types import SimpleNamespace

import numba.extending
import pytest

import rainbowcards as rc
from rainbowcards.bots.custom import ask, load_bot

SOURCE = """
import sys, threading, time

class First:
    def choose(self, view):
        return view.legal_moves()[0]

class Seeded(First):
    def __init__(self, seed=None):
        self.seed = seed

class Counting(First):
    asked = 0
    def choose(self, view):
        self.asked += 1
        return f"  {view.legal_moves()[-1]} "

class Raises:
    def choose(self, view):
        return {}["\\x1b[2J"]

class Exits:
    def choose(self, view):
        sys.exit(3)

class Notes:
    def choose(self, view):
        error = KeyError("lost")
        error.add_note("a note")
        raise error

class Peeks:
    def choose(self, view):
        view.seat = 1 - view.seat

class Cheats:
    def choose(self, view):
        return "finish red-blue"

class Forgets:
    def choose(self, view):
        pass

class Spins:
    def choose(self, view):
        self.thread = threading.current_thread()
        while True:
            pass

class Sleeps:
    def choose(self, view):
        time.sleep(600)

class NeedsMore(First):
    def __init__(self, model):
        pass

def factory(seed):
    return Seeded(seed)

def choose(view):
    return view.legal_moves()[0]

def no_bot():
    return 7

counting = Counting()
locked = First()
locked.lock = threading.Lock()
number = 7
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "ownbots.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [place for place in sys.path if place])
    yield tmp_path
    sys.modules.pop("ownbots", None)


@pytest.fixture
def view():
    return rc.new_game("jellyfish", seed=1).view(0)


@pytest.mark.parametrize("name", ["First", "Seeded", "factory", "counting", "locked"])
@pytest.mark.parametrize("seconds", [30, None])
def test_a_class_a_factory_or_an_instance_in_the_current_folder_plays(name, seconds, view):
    assert ask(load_bot(f"ownbots:{name}")(seed=1), name, view, seconds) in view.legal_moves()


@pytest.mark.parametrize("name", ["Seeded", "factory"])
def test_a_maker_that_takes_a_seed_is_given_it(name):
    assert load_bot(f"ownbots:{name}")(41).seed == 41


def test_games_do_not_share_an_instance(view):
    maker = load_bot("ownbots:counting")
    one, other = maker(), maker()
    assert ask(one, "one", view) == view.legal_moves()[-1]
    assert (one.asked, other.asked) == (1, 0)


def test_a_file_that_an_installed_module_hides_is_explained(folder):
    (folder / "json.py").write_text(SOURCE)
    with pytest.raises(rc.BotError, match=r"hides your json\.py"):
        load_bot("json:First")


def test_a_wrong_level_mentions_ones_own_bot():
    with pytest.raises(rc.OptionError, match=r'"ownbots\.First" is not a level.*module:name'):
        rc.simulate("jellyfish", bots="ownbots.First")


def test_a_maker_survives_pickling():
    assert pickle.loads(pickle.dumps(load_bot("ownbots:factory")))(5).seed == 5


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("ownbots", "not of the form module:name"),
        (":First", "not of the form module:name"),
        ("..ownbots:First", "not of the form module:name"),
        ("bots/ownbots.py:First", 'write "ownbots:First"'),
        ("nobots:First", "put nobots.py in the current folder"),
        ("nobots.inner:First", "put nobots/inner.py in the current folder"),
        ("ownbots:Firsst", 'has no "Firsst"; .*First'),
        ("ownbots:number", "no method choose"),
        ("ownbots:no_bot", "no method choose"),
        ("ownbots:choose", "make it the method choose"),
        ("ownbots:NeedsMore", "failed while starting: TypeError.*model"),
    ],
)
def test_a_wrong_name_is_explained(spec, message):
    with pytest.raises(rc.BotError, match=message) as caught:
        load_bot(spec)()
    assert spec in str(caught.value)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nimport missing_library", "line 2: ModuleNotFoundError.*missing_library"),
        ("\n\ndef broken(:", "line 3: SyntaxError"),
        ("raise SystemExit(0)", "line 1: SystemExit"),
    ],
)
def test_a_module_that_cannot_be_imported_is_explained(folder, source, message):
    (folder / "brokenbot.py").write_text(source)
    with pytest.raises(rc.BotError, match=f'"brokenbot:Bot" failed while loading at brokenbot.py, {message}'):
        load_bot("brokenbot:Bot")


@pytest.mark.parametrize("seconds", [30, None])
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Notes", "KeyError: 'lost'"),
        ("Peeks", "AttributeError.*seat"),
        ("Raises", r"at ownbots.py, line \d+: KeyError"),
        ("Exits", "SystemExit: 3"),
        ("Cheats", 'chose "finish red-blue", which is not legal; it could play: place'),
        ("Forgets", 'chose "None"'),
    ],
)
def test_a_bot_that_misbehaves_is_named(name, message, seconds, view):
    with pytest.raises(rc.BotError, match=f'bot "mine" .*{message}') as caught:
        ask(load_bot(f"ownbots:{name}")(), "mine", view, seconds)
    assert str(caught.value).isprintable()


def test_an_endless_loop_is_stopped_and_the_next_bot_gets_its_own_answer(view):
    bot = load_bot("ownbots:Spins")()
    with pytest.raises(rc.BotError, match='bot "spinner" stalled'):
        ask(bot, "spinner", view, 0.3)
    while not hasattr(bot, "thread"):
        time.sleep(0.01)
    bot.thread.join(30)
    assert not bot.thread.is_alive()
    assert ask(load_bot("ownbots:First")(), "first", view) == view.legal_moves()[0]


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")
@pytest.mark.slow
def test_time_spent_compiling_is_not_a_stall(view):
    def first():
        raise NotImplementedError

    @numba.extending.overload(first)
    def slow_to_compile():
        time.sleep(1)
        return lambda: 0

    index = numba.njit(lambda: first())
    bot = SimpleNamespace(choose=lambda view: view.legal_moves()[index()])
    assert ask(bot, "compiled", view, 0.5) == view.legal_moves()[0]


def test_many_moves_use_one_thread(view):
    bot = load_bot("ownbots:First")()
    before = threading.active_count()
    for _ in range(50):
        ask(bot, "first", view)
    assert threading.active_count() <= before


def test_a_stalled_bot_does_not_keep_the_process_alive():
    script = """
        from types import SimpleNamespace
        from rainbowcards.bots.custom import BotError, ask, load_bot
        try:
            ask(load_bot("ownbots:Sleeps")(), "sleeper", SimpleNamespace(legal_moves=list), 0.1)
        except BotError as error:
            print(error)
    """
    done = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert '"sleeper" stalled' in done.stdout
