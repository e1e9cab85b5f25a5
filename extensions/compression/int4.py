"""Rounds a matrix to 4 bits, in groups along its inputs. Matrices are [inputs, outputs] here."""

from __future__ import annotations

import numpy as np

from mo.graph.types import F32, U8, Array, DType, named
from mo.graph.weights import from_bytes

from .grids import grid, rounded, scale_type
from .weights import Codes

_TOP = 15
# How much of a group's range its codes may span. Clipping a few values makes the step finer for all others.
_SPANS = (1.0, 0.93, 0.86, 0.79, 0.72)
# Few samples make the inputs seem more alike than they are. So each gains these shares of its own and the mean power.
_OWN_DAMPING, _MEAN_DAMPING = 0.3, 0.01
_BLOCK = 64


def round_plainly(matrix: Array, size: int) -> Codes:
    groups = matrix.reshape(-1, size, matrix.shape[1])
    least, most = groups.min(1), groups.max(1)
    dtype = scale_type(least, most, _TOP)
    step, zero = grid(least, most, _TOP, dtype)
    codes = rounded(groups, step[:, None], zero[:, None], _TOP).astype(U8).reshape(matrix.shape)
    return _packed(codes, step.astype(dtype), zero, size)


class Feedback:
    """How the error of rounding one input's weights is best made up for by those of the later ones.

    `moments` is X'X for the layer's inputs X. The strongest inputs go first, while most others can still help.
    """

    def __init__(self, moments: Array) -> None:
        power = np.diagonal(moments).astype(float)
        floor = _MEAN_DAMPING * power.mean() or 1.0
        self.power, self.order = (power + floor).astype(F32), np.argsort(-power, kind="stable")
        backwards = self.order[::-1]
        damped = moments.take(backwards, 0).take(backwards, 1)
        damped[np.diag_indices_from(damped)] += _OWN_DAMPING * power[backwards] + floor
        factor = np.linalg.cholesky(damped, upper=True)
        self.shares = np.ascontiguousarray((factor / np.diagonal(factor)[:, None])[::-1, ::-1])  # [later, earlier]

    def round(self, matrix: Array, size: int) -> Codes:
        step, zero, dtype = self._best_grids(matrix, size)
        inverse, lowest, highest = 1 / step, -zero, _TOP - zero
        errors, codes = matrix[self.order], np.empty(matrix.shape, U8)  # a row holds weights until it is rounded
        for start in range(0, len(matrix), _BLOCK):
            block = slice(start, start + _BLOCK)
            targets = errors[block] + self.shares[block, :start] @ errors[:start]
            for at, (row, target) in enumerate(zip(self.order[block].tolist(), targets, strict=True), start):
                group = row // size
                target += self.shares[at, start:at] @ errors[start:at]
                steps = np.minimum(np.maximum(np.rint(target * inverse[group]), lowest[group]), highest[group])
                errors[at] -= steps * step[group]
                codes[row] = steps + zero[group]
        return _packed(codes, step.astype(dtype), zero, size)

    def _best_grids(self, matrix: Array, size: int) -> tuple[Array, Array, DType]:
        """For each group, the span with the least error, in which each input counts by its power."""
        groups = matrix.reshape(-1, size, matrix.shape[1])
        least, most, spans = groups.min(1), groups.max(1), np.array(_SPANS, F32)[:, None, None]
        dtype = scale_type(least, most, _TOP)
        steps, zeros = grid(least * spans, most * spans, _TOP, dtype)
        losses = np.empty(steps.shape, F32)
        for group, (values, power) in enumerate(zip(groups, self.power.reshape(-1, size), strict=True)):
            for span, (step, zero) in enumerate(zip(steps[:, group], zeros[:, group], strict=True)):
                exact = values * (1 / step)
                error = np.minimum(np.maximum(np.rint(exact), -zero), _TOP - zero)
                error -= exact
                error *= error
                losses[span, group] = (power @ error) * step * step
        best = losses.argmin(0)[None]
        return np.take_along_axis(steps, best, 0)[0], np.take_along_axis(zeros, best, 0)[0], dtype


def _packed(codes: Array, step: Array, zero: Array, size: int) -> Codes:
    """As the runtime wants them: [outputs, inputs], two codes to a byte."""
    pairs = np.ascontiguousarray((codes[0::2] | codes[1::2] << 4).T)
    stored = from_bytes(pairs.reshape(-1), named("u4"), codes.shape[::-1])
    return Codes(stored, np.ascontiguousarray(step.T), np.ascontiguousarray(zero.T, U8).view(named("u4")), size)
