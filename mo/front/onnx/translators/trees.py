"""Ensembles of decision trees. Every sample walks down every tree at once, one level a step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.machine_learning import as_rows, attribute_array, labelled, ml_translator, transformed
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, Array, DType, is_float
from mo.lowering.features import from_raw_features, on_raw_features
from mo.lowering.operands import cast
from mo.lowering.ordering import arg_extreme
from mo.ops.builder import Builder
from mo.utils.shape import join, sizes_of

_MODES = ("BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "BRANCH_MEMBER", "LEAF")
_MEMBER, _LEAF = 6, 7
_AGGREGATES = ("AVERAGE", "SUM", "MIN", "MAX")
_TRANSFORMS = ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")


class _Forest(NamedTuple):
    """Arrays over the nodes of all trees. A leaf is both its own children."""

    roots: Array
    modes: Array
    features: Array
    thresholds: Array  # a row for each node: one value, or the members of a set, padded with NaN
    children: Array  # a row of (false, true) for each node
    missing_is_true: Array
    votes: list[tuple[int, int, float]]  # node, target, weight

    def check(self) -> None:
        count = len(self.modes)
        indices = (self.roots, self.children, [node for node, _, _ in self.votes])
        if any(len(table) != count for table in self[1:-1]) or any(
            np.any(np.less(i, 0) | np.greater_equal(i, count)) for i in indices
        ):
            raise Error("the lists that describe its nodes do not fit together")

    def depth(self) -> int:
        level = self.roots
        for depth in range(len(self.modes) + 1):
            if not (branches := level[self.modes[level] != _LEAF]).size:
                return depth
            level = np.unique(self.children[branches])
        raise Error("a tree has a cycle")


def _leaves(b: Translation, x: Tensor, forest: _Forest) -> Tensor:
    """The leaf that each sample reaches in each tree."""
    forest.check()
    roots = b.Broadcast(forest.roots.astype(I32), join(b, sizes_of(b, x, [0]), len(forest.roots)))
    return from_raw_features(b, x, lambda b: _descend(b, x, roots, forest))


def _descend(b: Builder, x: Tensor, node: Tensor, forest: _Forest) -> Tensor:
    modes = sorted(set(forest.modes.tolist()) - {_LEAF})
    features, children = np.where(forest.modes == _LEAF, 0, forest.features).astype(I32), forest.children.astype(I32)
    thresholds = b.const(forest.thresholds, x.dtype)
    tables = [b.const(table) for table in (features, children[:, 0], children[:, 1], forest.modes.astype(I32))]
    missing_is_true = b.const(forest.missing_is_true.astype(bool) | (forest.modes == _MODES.index("BRANCH_NEQ")))
    comparisons = b.LessEqual, b.Less, b.GreaterEqual, b.Greater, b.Equal, b.NotEqual
    for _ in range(forest.depth()):
        feature, if_false, if_true, mode = (b.Gather(table, node, 0) for table in tables)
        value = b.Gather(x, feature, 1, batch_dims=1)
        holds = None
        for code in modes:
            if code == _MEMBER:
                is_member = b.Equal(b.Unsqueeze(value, [2]), b.Gather(thresholds, node, 0))
                test = b.ReduceLogicalOr(is_member, [2], keep_dims=False)
            else:
                test = comparisons[code](value, b.Gather(b.Gather(thresholds, 0, 1), node, 0))
            holds = test if holds is None else b.Select(b.Equal(mode, code), test, holds)
        node = b.Select(b.Select(b.IsNaN(value), b.Gather(missing_is_true, node, 0), holds), if_true, if_false)
    return node


def _scores(b: Translation, leaves: Tensor, forest: _Forest, targets: int, aggregate: str, dtype: DType) -> Tensor:
    reductions = {"AVERAGE": b.ReduceMean, "SUM": b.ReduceSum, "MIN": b.ReduceMin, "MAX": b.ReduceMax}
    if aggregate not in reductions:
        raise Error(f"'{aggregate}' is not a way to aggregate")
    # A leaf without a vote for a target must not win its minimum or maximum.
    absent = {"MIN": 1, "MAX": -1}.get(aggregate, 0) * np.finfo(F32).max
    if targets < 1:
        raise Error("it needs a target")
    weights = np.full((len(forest.modes), targets), absent, dtype)
    for node, target, weight in forest.votes:
        if not 0 <= target < targets:
            raise Error(f"there is no target {target}")
        weights[node, target] = {"MIN": min, "MAX": max}.get(aggregate, sum)((weights[node, target], weight))
    scores = reductions[aggregate](b.Gather(weights, leaves, 0), [1], keep_dims=False)
    return b.Select(b.Equal(scores, float(absent)), 0, scores) if absent else scores


def _without_unvoted(b: Translation, scores: Tensor, leaves: Tensor, forest: _Forest, classes: int) -> Tensor:
    """The scores with -inf for each class that none of these leaves votes for, since its 0 must not win."""
    is_voted = np.zeros((len(forest.modes), classes), bool)
    for node, target, _ in forest.votes:
        is_voted[node, target] = True
    if is_voted[forest.modes == _LEAF].all() or all(weight > 0 for _, _, weight in forest.votes):
        return scores
    return b.Select(b.ReduceLogicalOr(b.Gather(is_voted, leaves, 0), [1]), scores, -np.inf)


def _listed(lists: dict[str, Any], name: str, default: Any = None) -> Any:
    """An attribute that may also be given as a tensor."""
    found = lists.get(f"{name}_as_tensor", lists.get(name, default))
    if found is None:
        raise Error(f"its attribute '{name}' is missing")
    return attribute_array(found)


def _numbered_forest(lists: dict[str, Any], voter: str) -> _Forest:
    """From the older ops, which name a node by its tree and its number in that."""
    trees, numbers = (_listed(lists, f"nodes_{name}ids").tolist() for name in ("tree", "node"))
    places = {key: place for place, key in enumerate(zip(trees, numbers, strict=False))}

    def find(trees: Sequence[int], name: str) -> Array:
        return np.array([places.get(key, -1) for key in zip(trees, _listed(lists, name).tolist(), strict=False)])

    if unknown := set(lists.get("nodes_modes", ())) - {*_MODES[:_MEMBER], "LEAF"}:
        raise UnsupportedError(f"the mode {min(unknown)} is not known")
    modes = np.array([_MODES.index(mode) for mode in _listed(lists, "nodes_modes")])
    children = np.stack([find(trees, f"nodes_{side}nodeids") for side in ("false", "true")], 1)
    children[modes == _LEAF] = np.flatnonzero(modes == _LEAF)[:, None]
    voters = find(_listed(lists, f"{voter}_treeids").tolist(), f"{voter}_nodeids")
    return _Forest(
        np.unique(trees, return_index=True)[1],
        modes,
        _listed(lists, "nodes_featureids"),
        _listed(lists, "nodes_values")[:, None],
        children,
        np.array(lists.get("nodes_missing_value_tracks_true") or [0] * len(modes)),
        list(zip(voters, _listed(lists, f"{voter}_ids"), _listed(lists, f"{voter}_weights"), strict=False)),
    )


def _features(b: Translation, x: Tensor) -> Tensor:
    return as_rows(b, x, x.dtype if is_float(x.dtype) else F32)


@ml_translator("TreeEnsembleRegressor")
def tree_ensemble_regressor(
    b: Translation,
    x: Tensor,
    *,
    n_targets: int,
    aggregate_function: str = "SUM",
    post_transform: str = "NONE",
    **lists: Any,
) -> Tensor:
    b, forest = on_raw_features(b, x), _numbered_forest(lists, "target")
    x = _features(b, x)
    scores = _scores(b, _leaves(b, x, forest), forest, n_targets, aggregate_function, x.dtype)
    scores = b.Add(cast(b, scores, F32), _listed(lists, "base_values", 0).astype(F32))
    return transformed(b, scores, post_transform)


@ml_translator("TreeEnsembleClassifier")
def tree_ensemble_classifier(
    b: Translation,
    x: Tensor,
    *,
    classlabels_int64s: Sequence[int] = (),
    classlabels_strings: Sequence[str] = (),
    post_transform: str = "NONE",
    **lists: Any,
) -> list[Tensor]:
    forest, count = _numbered_forest(lists, "class"), len(classlabels_strings or classlabels_int64s)
    base = _listed(lists, "base_values", 0).astype(F32)
    has_one_score = count == 2 and len({target for _, target, _ in forest.votes}) == 1
    if has_one_score:
        forest = forest._replace(votes=[(node, 0, weight) for node, _, weight in forest.votes])
    b = on_raw_features(b, x)
    x = _features(b, x)
    leaves = _leaves(b, x, forest)
    scores = b.Add(cast(b, _scores(b, leaves, forest, 1 if has_one_score else count, "SUM", x.dtype), F32), base)
    if has_one_score:
        # The score is the second class's: a probability from a forest, or a margin from boosting.
        is_probability = all(weight >= 0 for _, _, weight in forest.votes)
        if base.size > 1 or post_transform != ("NONE" if is_probability else "LOGISTIC"):
            raise UnsupportedError("a single score for two classes must be a probability, or a margin under LOGISTIC")
        scores = b.Concat(b.Subtract(int(is_probability), scores), scores, axis=1)
    # A base value counts as a vote for its class.
    rivals = scores if has_one_score or base.ndim else _without_unvoted(b, scores, leaves, forest, count)
    labels = labelled(b, arg_extreme(b, rivals, 1), classlabels_int64s, classlabels_strings)
    return [labels, transformed(b, scores, post_transform)]


@ml_translator("TreeEnsemble", since=5)
def tree_ensemble(
    b: Translation, x: Tensor, *, n_targets: int, aggregate_function: int = 1, post_transform: int = 0, **lists: Any
) -> Tensor:
    """This op numbers its leaves apart. Here they follow the branches."""
    modes, targets = _listed(lists, "nodes_modes"), _listed(lists, "leaf_targetids")
    leaves = len(modes) + np.arange(len(targets))
    sides = [
        _listed(lists, f"nodes_{side}nodeids") + len(modes) * _listed(lists, f"nodes_{side}leafs")
        for side in ("false", "true")
    ]
    members = _listed(lists, "membership_values", [])
    sets = np.split(members, np.flatnonzero(np.isnan(members)) + 1)
    thresholds = np.full((len(modes) + len(leaves), max(1, *map(len, sets))), np.nan)
    thresholds[: len(modes), 0] = _listed(lists, "nodes_splits")
    for node, values in zip(np.flatnonzero(modes == _MEMBER), sets, strict=False):
        thresholds[node, : len(values)] = values
    forest = _Forest(
        _listed(lists, "tree_roots"),
        np.pad(modes, (0, len(leaves)), constant_values=_LEAF),
        np.pad(_listed(lists, "nodes_featureids"), (0, len(leaves))),
        thresholds,
        np.concatenate([np.stack(sides, 1), np.stack([leaves, leaves], 1)]),
        np.pad(lists.get("nodes_missing_value_tracks_true") or [0] * len(modes), (0, len(leaves))),
        list(zip(leaves, targets, _listed(lists, "leaf_weights"), strict=False)),
    )
    aggregate = dict(enumerate(_AGGREGATES)).get(aggregate_function, str(aggregate_function))
    transform = dict(enumerate(_TRANSFORMS)).get(post_transform, str(post_transform))
    b = on_raw_features(b, x)
    x = _features(b, x)
    return transformed(b, _scores(b, _leaves(b, x, forest), forest, n_targets, aggregate, x.dtype), transform)
