"""Fourier transforms. A complex tensor has a last axis of 2, which the listed axes do not count."""

from __future__ import annotations

from typing import ClassVar

from mo.error import ShapeError
from mo.graph.dim import Shape, low
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.ops.definition import Op
from mo.ops.shape_rules import axis_indices, unknown_shape


class Fourier(Op, abstract=True):
    """`lengths` crops or pads the signal on each axis, with -1 for neither. A real signal has half a spectrum."""

    takes_real: ClassVar[bool] = False
    yields_real: ClassVar[bool] = False
    shape_ports, axes_port = (2,), 1

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axes: Tensor, lengths: Tensor | None = None) -> Shape:
        sizes, pair = list(x.dims if cls.takes_real else x.dims[:-1]), () if cls.yields_real else (2,)
        if not sizes:
            raise ShapeError("the signal needs an axis")
        if axes.ints is None:
            return (*unknown_shape(node, len(sizes)), *pair)
        listed = axis_indices(axes.ints, len(sizes))
        if cls.yields_real:
            sizes[listed[-1]] = 2 * (sizes[listed[-1]] - 1)
        for axis, length in zip(listed, (lengths.elements or [None] * len(listed)) if lengths else (), strict=False):
            if length != -1:
                sizes[axis] = node.unknown(axis) if length is None or low(length) < 0 else length
        if cls.takes_real:
            sizes[listed[-1]] = sizes[listed[-1]] // 2 + 1
        return (*sizes, *pair)


class DFT(Fourier):
    """The Fourier transform of a complex signal."""

    version = "opset7"


class IDFT(Fourier):
    """The inverse Fourier transform, to a complex signal."""

    version = "opset7"


class RDFT(Fourier):
    """The Fourier transform of a real signal."""

    version, takes_real = "opset9", True


class IRDFT(Fourier):
    """The inverse Fourier transform, to a real signal."""

    version, yields_real = "opset9", True
