"""Quicker code for templates, which changes nothing in what they draw.

A stage is drawn for every device after every move, and Jinja's usual code for a call, a translation or an
`{{ expression }}` takes longer than the work that it wraps.
"""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from jinja2.visitor import NodeTransformer
from markupsafe import Markup, _escape_inner, escape  # type: ignore[attr-defined]

# In templates, these names are never those of a dictionary, so a dot after one is Python's own.
OBJECTS = ("s", "public", "screen", "view", "board", "voice", "words", "slot", "pieces", "loop")


def escaped(value: Any) -> str:
    """The text of `escape(value)`, without the cost of making a `Markup`."""
    if type(value) is Markup:
        return value
    return _escape_inner(str(value)) if type(value) in (str, int) else escape(value)


def gettext_functions(translations: NullTranslations) -> dict[str, Callable[..., Markup]]:
    """Like Jinja's new-style functions, but they take no context."""

    def filled(message: str, values: dict[str, Any]) -> Markup:
        safe = {name: value if isinstance(value, int | float) else escaped(value) for name, value in values.items()}
        return Markup(message % safe)

    def gettext(message: str, /, **values: Any) -> Markup:
        return filled(translations.gettext(message), values)

    def ngettext(singular: str, plural: str, count: int, /, **values: Any) -> Markup:
        return filled(translations.ngettext(singular, plural, count), {"num": count, **values})

    return {"_": gettext, "gettext": gettext, "ngettext": ngettext}


class QuickMacro(Macro):
    """Most calls give every argument by its position, and leave nothing to sort out."""

    def __call__(self, *arguments: Any, **named: Any) -> str:
        if named or len(arguments) != len(self.arguments) or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*arguments, **named)
        return str.__new__(Markup, self._func(*arguments))


class _FixedCalls(NodeTransformer):
    """Replaces a call such as `_("Undo")` or `icon("undo")` by its result."""

    def __init__(self, functions: tuple[str, ...]) -> None:
        self._functions = functions

    def visit_Call(self, node: nodes.Call) -> nodes.Node:  # noqa: N802
        match node:
            case nodes.Call(node=nodes.Name(name=name), args=[nodes.Const(value=text)], kwargs=[], dyn_kwargs=None):
                if name in self._functions:
                    function: Any = node.environment.globals[name]  # type: ignore[union-attr]
                    return nodes.Const(function(text), lineno=node.lineno, environment=node.environment)
        return self.generic_visit(node)


class QuickCodeGenerator(CodeGenerator):
    """Templates compiled by this call their functions directly, so none of those can use `pass_context`."""

    fixed_functions: tuple[str, ...] = ("_", "icon")  # in one language, each always gives the same for the same text

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(_FixedCalls(self.fixed_functions).visit(node), frame)
        self.writeline(f"from {__name__} import QuickMacro as Macro, escaped as escape")
        self.writeline("from operator import call")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        match node.node:
            case nodes.Name(name=owner) | nodes.Getattr(attr=owner) if owner in OBJECTS:
                self.visit(node.node, frame)
                self.write(f".{node.attr}")
            case _:
                super().visit_Getattr(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
