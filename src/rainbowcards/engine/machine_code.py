"""Handing functions to Numba. Only `compiling` imports this, and only once machine code is wanted."""

from collections.abc import Callable
from threading import Lock
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload, register_jitable

from rainbowcards.engine.compile_cache import CompileCache
from rainbowcards.engine.fingerprints import fingerprint
from rainbowcards.engine.structs import add_products, borrowed, copy_shared, prefetch, shared_fields

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS = (("nogil", True), ("error_model", "numpy"))
# A `jit` function is always inlined. That is faster, and safer: Numba names a record type by a number that differs
# between processes, so cached code that called a function shared by two games could be linked to the other's copy.
INLINED = (("forceinline", True), ("error_model", "numpy"))

_registering = Lock()


def dispatcher(function: F, unregistered: list[Callable[..., Any]]) -> F:
    """Numba's version of a function. It first tells Numba of the `jit` functions in the list, which it empties."""
    with _registering:
        while unregistered:
            register_jitable(**dict(INLINED))(unregistered.pop())
    code = fingerprint(function, OPTIONS, INLINED, _copy_bytes, _without_owner, _fetch_ahead, _add_products)
    # Numba links machine code by name, and one closure is compiled for each game.
    renamed = FunctionType(function.__code__, function.__globals__, None, function.__defaults__, function.__closure__)
    renamed.__qualname__ = f"{function.__name__}_{code[:12]}"
    result = numba.njit(**dict(OPTIONS))(renamed)
    result._cache = CompileCache(function.__name__, code)
    return cast(F, result)


def _copy_bytes(_context: Any, target: Any, source: Any) -> tuple[Any, Any]:
    last = shared_fields(target.dtype, source.dtype)[-1]
    size = target.offset(last) + target.dtype[last].itemsize

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        cgutils.raw_memcpy(builder, *arguments, context.get_constant(types.intp, size), 1)
        return context.get_dummy_value()

    return types.none(target, source), generate


def _without_owner(_context: Any, array: Any) -> tuple[Any, Any]:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        fields = context.make_array(array)(context, builder, arguments[0])
        fields.meminfo = fields.meminfo.type(None)
        return fields._getvalue()

    return array(array), generate


def _fetch_ahead(_context: Any, array: Any, offset: Any) -> tuple[Any, Any]:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        start = context.make_array(array)(context, builder, arguments[0]).data
        address, number = cgutils.pointer_add(builder, start, arguments[1], cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        to_read, into_every_cache, data = number(0), number(3), number(1)
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, to_read, into_every_cache, data])
        return context.get_dummy_value()

    return types.none(array, types.intp), generate


def _add_products(totals: Any, inputs: Any, weights: Any) -> None:
    for row in range(weights.shape[0]):
        factor = inputs[row]
        if factor != 0:
            for column in range(weights.shape[1]):
                totals[column] += factor * weights[row, column]


overload(add_products, jit_options=dict(INLINED), strict=False)(lambda totals, inputs, weights: _add_products)
_copy_shared, _borrowed, _prefetch = intrinsic(_copy_bytes), intrinsic(_without_owner), intrinsic(_fetch_ahead)
overload(copy_shared, jit_options=dict(INLINED), strict=False)(
    lambda target, source: lambda target, source: _copy_shared(target, source)
)
overload(borrowed, jit_options=dict(INLINED), strict=False)(lambda array: lambda array: _borrowed(array))
overload(prefetch, jit_options=dict(INLINED), strict=False)(
    lambda array, offset: lambda array, offset: _prefetch(array, offset)
)
