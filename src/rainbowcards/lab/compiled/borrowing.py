"""Arrays without a reference count, which Numba would otherwise raise and lower, atomically, at every move."""

from typing import Any, TypeVar

from numba.extending import intrinsic, overload

Array = TypeVar("Array")


def borrowed(array: Array) -> Array:
    """The same array. Use it only on an argument that came from Python, which keeps it alive until the call ends."""
    return array


def _without_owner(_context: Any, array: Any) -> tuple[Any, Any]:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        fields = context.make_array(array)(context, builder, arguments[0])
        fields.meminfo = fields.meminfo.type(None)
        return fields._getvalue()

    return array(array), generate


_compiled = intrinsic(_without_owner)
overload(borrowed, jit_options={"forceinline": True}, strict=False)(lambda array: lambda array: _compiled(array))
