"""What import-linter cannot check: cycles between modules, private members, and the types that users rely on."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "rainbowcards"


def test_no_module_imports_itself_however_indirectly():
    """Imports inside functions, and those for type checking only, count too."""
    graph = grimp.build_graph("rainbowcards", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200  # a cycle raises


def package_of(parts):
    """Each game is a package of its own."""
    return tuple(parts[: 2 if parts[0] == "games" and len(parts) > 2 else 1])


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def private_reaches(sources):
    """Uses of a private name that another package defines, and this one does not."""
    defined, used = defaultdict(set), []
    for path, text in sources.items():
        package = package_of(path.parts)
        for node in ast.walk(ast.parse(text)):
            match node:
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
                    defined[name].add(package)
                case ast.Attribute(value=ast.Name(id="self"), attr=name):
                    defined[name].add(package)
                case ast.Attribute(attr=name) | ast.alias(name=name) if is_private(name):
                    used.append((package, name, f"{path.as_posix()}:{node.lineno} {name}"))
    return [where for package, name, where in used if defined[name] and package not in defined[name]]


def test_no_package_reaches_into_anothers_private_members():
    sources = {path.relative_to(SOURCE): path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")}
    sources[Path("bots/intruder.py")] = "view._knowledge"
    assert private_reaches(sources) == ["bots/intruder.py:1 _knowledge"]


TYPED = """
import rainbowcards as rc
from rainbowcards.games import catalog

reveal_type(rc.new_game("jellyfish").view(0).board.runs[0].length)
reveal_type(rc.new_game("rainbow").view(0).board.top_discard)
rc.new_game("jellyfish").view(0).board.top_discard

class Unfinished:
    name = catalog.GAMES["rainbow"].name
    folder = catalog.GAMES["rainbow"].folder
{methods}

catalog.GAMES["unfinished"] = Unfinished()
"""


@pytest.mark.slow
def test_mypy_knows_each_games_board_and_a_missing_part(tmp_path):
    from rainbowcards.games.catalog import Parts

    names = [name for name, member in vars(Parts).items() if callable(member) and not name.startswith("_")]
    methods = "\n".join(f'    {name} = staticmethod(catalog.GAMES["rainbow"].{name})' for name in names[1:])
    (tmp_path / "typed.py").write_text(TYPED.format(methods=methods), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "src", tmp_path / "typed.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    ours = "\n".join(line for line in said.splitlines() if "typed.py" in line)
    assert re.findall(r'Revealed type is "(.*)"', ours.replace("builtins.", "")) == ["int", "str | None"]
    assert ours.count("error:") == 2
    assert '"JellyfishBoard" has no attribute "top_discard"' in ours
    assert re.search(rf'missing following "Parts" protocol member:\n.*note: +{names[0]}$', ours, re.MULTILINE)
