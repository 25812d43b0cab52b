"""Compiles Walter's plain Python with numba, so that training and play share one source."""

from collections.abc import Callable, Iterator
from functools import cache
from inspect import unwrap
from types import FunctionType
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
_CACHED = type(cache(int))


def compiled(function: Function) -> Function:
    """A compiled twin of a function, and of all that it calls. The originals stay as they are."""
    return cast(Function, _twin(function))


@cache
def _twin(function: FunctionType) -> Any:
    if function in _TWINS:
        return _TWINS[function]
    names = dict(function.__globals__)
    twin = njit(FunctionType(function.__code__, names), error_model="numpy")
    for name in _names_used(function.__code__):
        value = names.get(name)
        if isinstance(value, _CACHED):
            value = unwrap(value)
        if isinstance(value, FunctionType):
            names[name] = twin if value is function else _twin(value)
        elif isinstance(value, list):
            names[name] = np.array(value)  # numba reads global arrays, but not global lists
    return twin


def _names_used(code: Any) -> Iterator[str]:
    yield from code.co_names
    for comprehension in code.co_consts:
        if isinstance(comprehension, type(code)):
            yield from _names_used(comprehension)


def flatten_into(row: NDArray[np.float32], record: tuple[Any, ...]) -> None:
    """Fill a row with the numbers of a tuple, or of a tuple of tuples."""
    row[:] = np.hstack(record)


def _flatten_into(_: Any, row: Any, record: Any) -> Any:
    """The same in machine code, as numba can't loop over tuples of mixed types."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def leaves(kind: Any, value: Any) -> Iterator[Any]:
            if hasattr(kind, "types"):
                for index, part in enumerate(kind.types):
                    yield from leaves(part, builder.extract_value(value, index))
            else:
                yield context.cast(builder, value, kind, row.dtype)

        start = context.make_array(row)(context, builder, arguments[0]).data
        for index, leaf in enumerate(leaves(record, arguments[1])):
            builder.store(leaf, builder.gep(start, [context.get_constant(types.intp, index)]))

    return types.void(row, record), generate


def _count_ones(_: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, args: builder.ctpop(args[0])


_TWINS: dict[Any, Any] = {flatten_into: intrinsic(_flatten_into)}

# Intrinsics are called without their first parameter, which their type hints don't tell.
_ones: Any = intrinsic(_count_ones)
_leading_zeros: Any = leading_zeros


@overload_method(types.Integer, "bit_count")
def _bit_count(number: Any) -> Any:
    def bit_count(number: Any) -> Any:
        return _ones(number)

    return bit_count


@overload_method(types.Integer, "bit_length")
def _bit_length(number: Any) -> Any:
    def bit_length(number: Any) -> Any:
        return 64 - _leading_zeros(number)

    return bit_length
