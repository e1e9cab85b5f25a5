"""Traces Keras models, modules and `tf.function`s for inference. `tf` is the TensorFlow module."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any

from mo.error import Error
from mo.front.tf.recognition import packages_of

_WANTS_EXAMPLE = "pass example_input, with an array or a tf.TensorSpec for each input"


def traced(model: Any, example: Any, tf: Any) -> Any:
    """The concrete function of `model`."""
    if isinstance(model, tf.types.experimental.ConcreteFunction):
        return model
    if not packages_of(model).isdisjoint(("keras", "tf_keras")) and hasattr(model, "count_params"):
        return _traced_layer(model, example, tf)
    if not callable(model):
        raise Error(f"this {type(model).__name__} cannot be called and has no signature: pass a function")
    function = model if hasattr(model, "get_concrete_function") else model.__call__
    if not hasattr(function, "get_concrete_function"):
        function = tf.function(function)
    if example is None:
        return _traced_without_example(function, tf)
    specs = _specs(example, tf)
    if isinstance(specs, Mapping) and _takes(function, **specs):
        return function.get_concrete_function(**specs)
    if isinstance(specs, tuple | list) and _takes(function, *specs):
        return function.get_concrete_function(*specs)
    return function.get_concrete_function(specs)


def _takes(function: Any, /, *arguments: Any, **keywords: Any) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError:
        return False
    return True


def _traced_without_example(function: Any, tf: Any) -> Any:
    """By its input signature, or as it was last called. Otherwise its arguments are floats of any shape."""
    if function.input_signature is not None:
        return function.get_concrete_function()
    if traces := function._list_all_concrete_functions_for_serialization():
        if len(traces) > 1:
            raise Error(f"it has been traced in {len(traces)} ways: {_WANTS_EXAMPLE}")
        return traces[0]
    parameters = inspect.signature(function).parameters.values()
    needed = [x.name for x in parameters if x.default is x.empty and x.kind not in (x.VAR_POSITIONAL, x.VAR_KEYWORD)]
    return function.get_concrete_function(*(tf.TensorSpec(None, tf.float32, name) for name in needed))


def _traced_layer(model: Any, example: Any, tf: Any) -> Any:
    if "keras" in packages_of(model) and (backend := tf.keras.backend.backend()) != "tensorflow":
        raise Error(
            f'Keras runs on {backend} here: save it with model.save("model.keras") and convert that file with '
            'KERAS_BACKEND=tensorflow, or export it with model.export("model.onnx", format="onnx")'
        )

    def trace(specs: Any) -> Any:
        return tf.function(lambda inputs: model(inputs, training=False)).get_concrete_function(specs)

    if example is not None and not model.built:  # building it names its inputs, as any later trace would find them
        trace(_specs(example, tf))
    declared = _declared_inputs(model, tf)
    if example is None and declared is None:
        raise Error(f"it does not say what it takes: {_WANTS_EXAMPLE}")
    specs = declared if example is None else _specs(example, tf)
    flat, names = tf.nest.flatten(specs), [spec.name for spec in tf.nest.flatten(declared) if spec is not None]
    if len(names) == len(flat):
        named = (tf.TensorSpec(x.shape, x.dtype, x.name or name) for x, name in zip(flat, names, strict=True))
        specs = tf.nest.pack_sequence_as(specs, list(named))
    return trace(specs)


def _declared_inputs(model: Any, tf: Any) -> Any:
    """Those of a functional or sequential model. Any other knows at most the shape that it was built for."""
    if inputs := getattr(model, "inputs", None):
        structure = getattr(model, "input", None)
        structure = (inputs if inputs[1:] else inputs[0]) if structure is None else structure
        specs = tf.nest.map_structure(lambda x: tf.TensorSpec(x.shape, x.dtype, x.name.partition(":")[0]), structure)
        return _named_by_keys(specs, tf)
    shape = (model.get_build_config() or {}).get("input_shape")
    if shape and all(size is None or isinstance(size, int) for size in shape):
        return tf.TensorSpec([None, *shape[1:]], model.input_dtype if hasattr(model, "input_dtype") else model.dtype)
    return None


def _specs(example: Any, tf: Any) -> Any:
    """Python's own numbers and strings stay as they are, and are built into the trace."""

    def spec(x: Any) -> Any:
        return tf.TensorSpec(x.shape, x.dtype) if hasattr(x, "shape") and not isinstance(x, tf.TypeSpec) else x

    return _named_by_keys(tf.nest.map_structure(spec, example), tf)


def _named_by_keys(specs: Any, tf: Any) -> Any:
    if not isinstance(specs, Mapping):
        return specs
    return {
        key: tf.TensorSpec(x.shape, x.dtype, str(key)) if isinstance(x, tf.TensorSpec) else x
        for key, x in specs.items()
    }
