"""A layer of a network as one value, which stays in the processor's vector registers.

Over an array, numba would store the sums after each row that it adds. LLVM splits these wide vectors into
whatever the processor has, so nothing here is particular to one kind.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from games.bots.expert.compiling import Floats, instruction

WIDTH = 64  # units, and so bits in a mask of them
CACHE_LINE = 64  # bytes

Vector = Floats  # to a reader and to mypy

_LANES = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_LANES, None)
_FAST = ("fast",)


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))  # type: ignore[no-untyped-call]


def aligned(values: Floats) -> Floats:
    """A copy that starts on a cache line. Otherwise each load would straddle two."""
    room = np.zeros(values.size + CACHE_LINE, np.float32)
    copy = room[-room.ctypes.data % CACHE_LINE // room.itemsize :][: values.size].reshape(values.shape)
    copy[:] = values
    return copy


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _LANES.as_pointer()), [values[1]])


@instruction
def load(_: Any, table: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4)

    return _VECTOR(table, types.intp), emit


@instruction
def store(_: Any, table: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(table, types.intp, vector), emit


@instruction
def add(_: Any, total: Any, vector: Any, times: Any) -> Any:
    """`total + vector * times`"""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        first = builder.insert_element(_ZEROS, values[2], ir.IntType(32)(0))
        spread = builder.shuffle_vector(first, _ZEROS, ir.VectorType(ir.IntType(32), WIDTH)(None))
        return builder.fadd(values[0], builder.fmul(values[1], spread, flags=_FAST), flags=_FAST)

    return _VECTOR(total, vector, types.float32), emit


@instruction
def where_positive(_: Any, gate: Any, vector: Any) -> Any:
    """The vector, with 0 in each unit in which the gate is not positive."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), values[1], _ZEROS)

    return _VECTOR(gate, vector), emit


@instruction
def positive_units(_: Any, vector: Any) -> Any:
    """As a bit mask."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", values[0], _ZEROS), ir.IntType(WIDTH))

    return types.int64(vector), emit


@instruction
def dot(_: Any, one: Any, other: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _LANES])
        total = builder.module.declare_intrinsic(f"llvm.vector.reduce.fadd.v{WIDTH}f32", fnty=kind)
        return builder.call(total, [ir.FloatType()(0), builder.fmul(*values, flags=_FAST)], fastmath=_FAST)

    return types.float32(one, other), emit
