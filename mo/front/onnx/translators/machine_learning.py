"""The ops of `ai.onnx.ml` that compute on numbers: scikit-learn's preprocessing and linear models.

They work on raw features, so all that they make is precise.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, I64, STRING, Array, is_float
from mo.graph.weights import Deferred, load
from mo.lowering.features import from_raw_features, on_raw_features
from mo.lowering.normalization import divide_by_norm
from mo.lowering.operands import cast
from mo.lowering.ordering import arg_extreme
from mo.ops.builder import Builder
from mo.utils.shape import as_int64, as_vector, join, sizes_between

ml_translator = partial(translator, domain="ai.onnx.ml")


def attribute_array(value: Any) -> Array:
    """An attribute that is a number, a list or a tensor."""
    return load(value) if isinstance(value, np.ndarray | Deferred) else np.asarray(value)


def as_rows(b: Translation, x: Tensor, dtype: Any = F32) -> Tensor:
    """A batch of feature vectors, where a lone vector is a batch of one."""
    x = cast(b, x, dtype)
    return b.Unsqueeze(x, [0]) if x.rank == 1 else x


def transformed(b: Translation, scores: Tensor, post_transform: str) -> Tensor:
    match post_transform:
        case "NONE":
            return scores
        case "SOFTMAX":
            return b.Softmax(scores, axis=1)
        case "LOGISTIC":
            return b.Sigmoid(scores)
        case "SOFTMAX_ZERO":
            return b.Softmax(b.Select(b.Greater(b.Abs(scores), 1e-7), scores, -np.inf), axis=1)
        case "PROBIT":
            return _probit(b, scores)
    raise Error(f"'{post_transform}' is not a transform")


def _probit(b: Builder, chances: Tensor) -> Tensor:
    """By Winitzki's approximation of the inverse error function, as in onnxruntime."""
    x, a = b.Subtract(b.Multiply(chances, 2), 1), 0.147
    log = b.Log(b.Multiply(b.Subtract(1, x), b.Add(x, 1)))
    middle = b.Add(b.Multiply(log, 0.5), 2 / (np.pi * a))
    square = b.Subtract(b.Sqrt(b.Subtract(b.Multiply(middle, middle), b.Divide(log, a))), middle)
    return b.Multiply(b.Sign(x), b.Sqrt(b.Multiply(b.Abs(square), 2)))


def labelled(b: Translation, classes: Tensor, numbers: Sequence[int], texts: Sequence[str]) -> Tensor:
    if not texts and list(numbers) == list(range(len(numbers))):
        return classes
    return b.Gather(np.array(texts, STRING) if texts else np.array(numbers, I64), classes, 0)


@ml_translator("ZipMap")
def zip_map(
    b: Translation, scores: Tensor, *, classlabels_int64s: Sequence[int] = (), classlabels_strings: Sequence[str] = ()
) -> Tensor:
    """An IR has no maps. The scores stay a matrix, and `Estimator` keeps the labels of its columns."""
    return scores


@ml_translator("DictVectorizer", "CastMap")
def on_maps(b: Translation, x: Any, **attributes: Any) -> None:
    raise UnsupportedError(f"an IR has no maps; --input can cut the model at '{b.record.outputs[0]}'")


@ml_translator("CategoryMapper")
def category_mapper(
    b: Translation,
    x: Tensor,
    *,
    cats_int64s: Sequence[int],
    cats_strings: Sequence[str],
    default_string: str = "_Unused",
    default_int64: int = -1,
) -> Tensor:
    return label_encoder(b, x, keys_int64s=cats_int64s, values_strings=cats_strings, default_string=default_string)


@ml_translator("ArrayFeatureExtractor")
def array_feature_extractor(b: Translation, x: Tensor, indices: Tensor) -> Tensor:
    b = on_raw_features(b, x)
    return b.Gather(as_rows(b, x, x.dtype), as_vector(b, indices), -1)


@ml_translator("Binarizer")
def binarizer(b: Translation, x: Tensor, *, threshold: float = 0.0) -> Tensor:
    is_above = from_raw_features(b, x, lambda b: b.Greater(x if is_float(x.dtype) else cast(b, x, F32), threshold))
    return cast(b, is_above, x.dtype)


@ml_translator("Scaler")
def scaler(b: Translation, x: Tensor, *, offset: Sequence[float] = (0.0,), scale: Sequence[float] = (1.0,)) -> Tensor:
    return from_raw_features(b, x, lambda b: b.Multiply(b.Subtract(cast(b, x, F32), offset), scale))


@ml_translator("Normalizer")
def normalizer(b: Translation, x: Tensor, *, norm: str = "MAX") -> Tensor:
    if norm not in ("MAX", "L1", "L2"):
        raise Error(f"'{norm}' is not a norm")
    return from_raw_features(b, x, lambda b: divide_by_norm(b, cast(b, x, F32), f"Reduce{norm.title()}", -1))


@ml_translator("Imputer")
def imputer(
    b: Translation,
    x: Tensor,
    *,
    imputed_value_floats: Sequence[float] = (),
    imputed_value_int64s: Sequence[int] = (),
    replaced_value_float: float = 0.0,
    replaced_value_int64: int = 0,
) -> Tensor:
    replaced = replaced_value_float if imputed_value_floats else replaced_value_int64

    def impute(b: Builder) -> Tensor:
        is_missing = b.IsNaN(x) if np.isnan(replaced) else b.Equal(x, replaced)
        return b.Select(is_missing, imputed_value_floats or imputed_value_int64s, x)

    return from_raw_features(b, x, impute)


@ml_translator("FeatureVectorizer")
def feature_vectorizer(b: Translation, *inputs: Tensor, inputdimensions: Sequence[int]) -> Tensor:
    b, parts = on_raw_features(b, *inputs), []
    for x, width in zip(inputs, inputdimensions, strict=False):
        rows = b.Slice(b.Reshape(as_rows(b, x), [0, -1]), [0], [width], [1], [1])
        parts.append(b.Pad(rows, [0, 0], join(b, 0, b.Subtract(width, sizes_between(b, rows, 1))), 0))
    return b.Concat(*parts, axis=1)


def _matches(b: Builder, x: Tensor, keys: Any) -> Tensor:
    """Along a new last axis, whether `x` is each key."""
    if x.dtype == STRING:
        raise UnsupportedError("OpenVINO cannot compare strings")
    x, keys = b.Unsqueeze(x, [-1]), np.asarray(keys, x.dtype)
    if is_float(x.dtype) and np.isnan(keys).any():
        return b.Select(np.isnan(keys), b.IsNaN(x), b.Equal(x, np.nan_to_num(keys)))
    return b.Equal(x, keys)


@ml_translator("OneHotEncoder")
def one_hot_encoder(
    b: Translation, x: Tensor, *, cats_int64s: Sequence[int] = (), cats_strings: Sequence[str] = (), zeros: int = 1
) -> Tensor:
    b = on_raw_features(b, x)
    return cast(b, _matches(b, x if x.dtype == STRING else as_int64(b, x), cats_int64s), F32)


@ml_translator("LabelEncoder", since=2)
def label_encoder(b: Translation, x: Tensor, **lists: Any) -> Tensor:
    """The keys, the values and the default each come in an attribute that is named after its type."""
    types: dict[str, tuple[Any, Any]] = {"int64s": (I64, -1), "floats": (F32, -0.0), "strings": (STRING, "_Unused")}
    given = {name.split("_")[0]: name.split("_")[1] for name in lists if name.startswith(("keys_", "values_"))}
    if len(given) < 2:
        raise Error("it needs keys and values")
    keys, values = (attribute_array(lists[f"{role}_{given[role]}"]) for role in ("keys", "values"))
    dtype, default = types.get(given["values"]) or next(
        ((values.dtype, default) for like, default in types.values() if like.kind == values.dtype.kind),
        (values.dtype, -1),
    )
    default = attribute_array(lists.get("default_tensor", lists.get(f"default_{given['values'][:-1]}", default)))

    def place(b: Builder) -> Tensor:
        """In the table, where the default comes first."""
        return b.ReduceMax(b.Select(_matches(b, x, keys), np.arange(1, len(keys) + 1, dtype=I32), 0), [-1])

    table = np.concatenate([np.asarray(default, dtype).ravel(), np.asarray(values, dtype)])
    return b.annotated(precise=True).Gather(table, from_raw_features(b, x, place), 0)


@ml_translator("LinearRegressor")
def linear_regressor(
    b: Translation,
    x: Tensor,
    *,
    coefficients: Sequence[float],
    intercepts: Sequence[float] = (0.0,),
    targets: int = 1,
    post_transform: str = "NONE",
) -> Tensor:
    if targets < 1 or len(coefficients) % targets or len(intercepts) not in (1, targets):
        raise Error(f"{len(coefficients)} coefficients and {len(intercepts)} intercepts do not make {targets} rows")
    b = on_raw_features(b, x)
    product = b.MatMul(as_rows(b, x), np.array(coefficients, F32).reshape(targets, -1), transpose_b=True)
    return transformed(b, b.Add(product, intercepts), post_transform)


@ml_translator("LinearClassifier")
def linear_classifier(
    b: Translation,
    x: Tensor,
    *,
    coefficients: Sequence[float],
    intercepts: Sequence[float] = (),
    classlabels_ints: Sequence[int] = (),
    classlabels_strings: Sequence[str] = (),
    multi_class: int = 0,
    post_transform: str = "NONE",
) -> list[Tensor]:
    count = len(classlabels_strings or classlabels_ints)
    if count < 2 or len(intercepts) not in (0, count):
        raise UnsupportedError("only a classifier with a score for each of its classes can be converted")
    b = on_raw_features(b, x)
    scores = linear_regressor(b, x, coefficients=coefficients, intercepts=intercepts or (0.0,), targets=count)
    labels = labelled(b, arg_extreme(b, scores, 1), classlabels_ints, classlabels_strings)
    return [labels, transformed(b, scores, post_transform)]
