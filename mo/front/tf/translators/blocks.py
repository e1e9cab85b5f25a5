"""Ops that move blocks of pixels into the batch and back, which is also how TensorFlow dilates a convolution."""

from __future__ import annotations

from typing import Any

from mo.front.common.source import Record
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.translators.convolution import conv, depthwise_conv
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering import blocks
from mo.lowering.padding import sides

_LONGEST_CHAIN = 5


@translator("SpaceToBatchND")
def space_to_batch(b: Translation, x: Tensor, block: Tensor, paddings: Tensor) -> Tensor:
    return blocks.space_to_batch(b, x, block, paddings)


@translator("BatchToSpaceND")
def batch_to_space(b: Translation, x: Tensor, block: Tensor, crops: Tensor) -> Tensor:
    if (dilated := _dilated_convolution(b, block, crops)) is not None:
        return dilated
    return blocks.batch_to_space(b, x, block, crops)


@translator("SpaceToBatch")
def space_to_batch_2d(b: Translation, x: Tensor, paddings: Tensor, *, block_size: int) -> Tensor:
    return space_to_batch(b, x, b.const([block_size] * 2), paddings)


@translator("BatchToSpace")
def batch_to_space_2d(b: Translation, x: Tensor, crops: Tensor, *, block_size: int) -> Tensor:
    return blocks.batch_to_space(b, x, b.const([block_size] * 2), crops)


def _dilated_convolution(b: Translation, block: Tensor, crops: Tensor) -> Tensor | None:
    """The one convolution that SpaceToBatchND, a plain convolution and the BatchToSpaceND in hand amount to.

    The padding that rounds the sizes up to whole blocks is cropped again, so what is left does not depend on them.
    """
    chain = _chain_to_space_to_batch(b)
    match [record.op for record in chain[1:]]:
        case ["Conv2D" | "Conv3D" | "DepthwiseConv2dNative", "SpaceToBatchND"]:
            middle, added = chain[1], []
        case ["Squeeze", "Conv2D" | "DepthwiseConv2dNative", "ExpandDims", "SpaceToBatchND"]:  # in one dimension
            middle, added = chain[2], [1]
            axes = [*b.source.dialect.attributes(chain[1]).get("squeeze_dims", ()), b.values[chain[3].inputs[1]].scalar]
            if len(axes) != 2 or not set(axes) <= {1, -3}:
                return None
        case _:
            return None
    x, first_block, paddings = (b.values[name] for name in chain[-1].inputs)
    weights, settings, rates = b.values[middle.inputs[1]], b.source.dialect.attributes(middle), block.ints
    before, after = (b.Subtract(*pair).ints for pair in zip(sides(b, paddings), sides(b, crops), strict=True))
    is_plain = settings["padding"] == "VALID" and {*settings["strides"], *settings.get("dilations", ())} == {1}
    if not is_plain or not layout.is_channels_last(settings.get("data_format", "NHWC")):
        return None
    if rates is None or rates != first_block.ints or len(added + rates) != weights.rank - 2:
        return None
    if added and hinted(weights.dims[0]) != 1:
        return None
    if before is None or after is None or min(before + after) < 0:
        return None
    pads = [amount for pair in zip(before, after, strict=True) for amount in pair]
    settings.update(
        padding="EXPLICIT",
        dilations=[1, *added, *rates, 1],
        explicit_paddings=[0, 0] * (1 + len(added)) + pads + [0, 0],
    )
    convolve: Any = depthwise_conv if middle.op.startswith("Depthwise") else conv
    if added:
        return b.Squeeze(convolve(b, b.Unsqueeze(x, added), weights, **settings), added)
    return convolve(b, x, weights, **settings)


def _chain_to_space_to_batch(b: Translation) -> list[Record]:
    """The record in hand, what makes its first input, and so on. An input of the model ends the chain."""
    chain = [b.record]
    for position in reversed(range(b.position)):
        last, (record, _) = chain[-1], b.plan[position]
        if len(chain) == _LONGEST_CHAIN or last.op == "SpaceToBatchND" or not last.inputs:
            break
        if record.outputs[:1] == last.inputs[:1]:
            chain.append(record)
    return chain
