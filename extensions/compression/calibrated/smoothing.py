"""Moves the outliers of a matrix product's input into its weights, which have a scale for each output.

This is SmoothQuant, but no channel is magnified. A channel that the samples leave quiet may wake on other inputs,
and would then be clipped: that takes ViT's error from 5% to 30%.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array

from .layers import weights_of

# The channels whose peaks lie above this quantile are outliers.
_ORDINARY = 0.98
# The weights take this much of an outlier's excess, as a power.
_STRENGTH = 0.8
_LEAST_USEFUL_FACTOR = 1.25


def can_be_smoothed(layer: Node) -> bool:
    """Weights that several layers share would have to be stored once for each."""
    x, weights = layer.inputs[:2]
    return layer.type == "MatMul" and not layer.transpose_a and x.rank > 1 and len(weights.readers) == 1


def smoothing_factors(layers: Sequence[Node], peaks: Mapping[Tensor, Array]) -> dict[Node, Array]:
    """What to divide each channel of a layer's input by. Layers with one input get the very same array."""
    factors = {}
    for x, peak in peaks.items():
        if np.isfinite(peak).all() and (ordinary := np.quantile(peak, _ORDINARY, method="lower")) > 0:
            factors[x] = (np.maximum(peak / ordinary, 1) ** _STRENGTH).astype(F32)
    useful = {x: own for x, own in factors.items() if own.max() >= _LEAST_USEFUL_FACTOR}
    return {layer: useful[layer.inputs[0]] for layer in layers if layer.inputs[0] in useful}


def smoothed_weights(layer: Node, factors: Array | None) -> Array:
    weights = weights_of(layer)
    return weights if factors is None else weights * (factors if layer.transpose_b else factors[:, None])
