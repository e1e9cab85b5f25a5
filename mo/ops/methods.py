"""Gives the builder a method for each op, made when it is first asked for. Type checkers see `mo.ops.stubs`."""

from __future__ import annotations

from inspect import Parameter
from typing import Any

from mo.graph.port import Tensor
from mo.ops.catalog import built_in_ops, find_op_class, op_class
from mo.ops.definition import Op
from mo.ops.signatures import description_of, signature_of

_SELF = Parameter("self", Parameter.POSITIONAL_ONLY)


class _WithOps(type):
    def __getattr__(cls, name: str) -> Any:
        if not name[:1].isupper() or (op := find_op_class(name)) is None:
            raise AttributeError(f"'{cls.__name__}' has no attribute '{name}'")
        setattr(OpMethods, name, method := _method(op))
        return method

    def __dir__(cls) -> list[str]:
        return [*{*super().__dir__(), *(op.type for op in built_in_ops().values())}]


class OpMethods(metaclass=_WithOps):
    def __getattr__(self, name: str) -> Any:
        if not name[:1].isupper():
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        op_class(name)  # which names the nearest op, if there is none
        return getattr(type(self), name).__get__(self)

    def __dir__(self) -> list[str]:
        return [*dir(type(self)), *vars(self)]


def _method(op: type[Op]) -> Any:
    def make(self: Any, /, *operands: Any, **attrs: Any) -> Tensor:
        return self.make(op, *operands, **attrs)[0]

    signature = signature_of(op)
    vars(make)["__signature__"] = signature.replace(parameters=[_SELF, *signature.parameters.values()])
    make.__name__, make.__qualname__, make.__doc__ = op.type, f"Builder.{op.type}", "\n\n".join(description_of(op))
    return make
