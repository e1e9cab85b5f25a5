"""Ops that draw random numbers, from TensorFlow's distributions."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.graph.port import Tensor
from mo.lowering.operands import cast
from mo.lowering.random import joint_seed, normal, uniform


@translator("RandomUniform")
def random_uniform(b: Translation, sizes: Tensor, *, dtype: int, seed: int = 0, seed2: int = 0) -> Tensor:
    return cast(b, uniform(b, sizes, 0.0, 1.0, joint_seed(seed, seed2)), element_type(dtype))


@translator("RandomStandardNormal")
def random_normal(b: Translation, sizes: Tensor, *, dtype: int, seed: int = 0, seed2: int = 0) -> Tensor:
    return cast(b, normal(b, sizes, 0.0, 1.0, joint_seed(seed, seed2)), element_type(dtype))
