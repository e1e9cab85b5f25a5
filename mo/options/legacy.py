"""The options of Intel's Model Optimizer and of `ovc` that are now spelled otherwise, or that cannot be honoured."""

from __future__ import annotations

from typing import Any

from mo.error import Error, about
from mo.options.simple import BOOLEANS, boolean, choice, listed

_BY_TRANSLATOR = "give a custom layer a translator with --extensions, which gets all of its parameters"
_BY_PASS = "use --disable_passes with a name from --list_passes"

# Each with what to do instead.
REFUSED = {
    "tensorflow_custom_operations_config_update": "graphs convert as they are, with no configuration",
    "tensorflow_custom_layer_libraries": "write a translator for the op and pass it with --extensions",
    **dict.fromkeys(("disable_fusing", "disable_gfusing", "finegrain_fusing"), _BY_PASS),
    **dict.fromkeys(("enable_concat_optimization", "disable_weights_compression"), _BY_PASS),
    "input_symbol": "export the model to ONNX first",
    "caffe_parser_path": "a prototxt is read without a schema, so leave it out",
    **dict.fromkeys(("k", "disable_omitting_optional", "enable_flattening_nested_params"), _BY_TRANSLATOR),
    **dict.fromkeys(("mean_file", "mean_file_offsets"), "give each channel's mean with --mean_values"),
    "generate_deprecated_IR_V7": "only IR version 11 is written",
    "tensorboard_logdir": "use --report to see the graph",
}
SHORT_REFUSED = {"k": "-k", "mean_file": "-mf", "mean_file_offsets": "-mo"}
# These ask for what is always so.
ALWAYS_ON = {
    "disable_nhwc_to_nchw": "inputs keep their layout; use --layout nhwc->nchw to change it",
    "keep_shape_ops": "use --static_shape",
}
# Switches that chose between two ways to the same result, of which there is now one.
NEEDLESS = (
    "use_new_frontend", "use_legacy_frontend", "dynamo", "share_weights", "move_to_preprocess",
    "disable_resnet_optimization", "generate_experimental_IR_V10",
)  # fmt: skip
_DATA_TYPES = {"fp16": True, "half": True, "fp32": False, "float": False}


def is_off(value: Any) -> bool:
    return BOOLEANS.get(str(value).lower()) is False


def modernized(keywords: dict[str, Any]) -> dict[str, Any]:
    """`keywords` with the old options restated as today's."""
    for key, value in keywords.items():
        if key in REFUSED and not is_off(value):
            raise Error(f"--{key} is not supported: {REFUSED[key]}")
        if key in ALWAYS_ON and not boolean(value):
            raise Error(f"--{key} cannot be turned off: {ALWAYS_ON[key]}")
        if key in ("output_dir", "output_model"):
            raise Error(f"{key} is not an option of convert_model, which writes nothing: call save() on its result")
    if "keep_shape_ops" in keywords and boolean(keywords.get("static_shape", False)):
        raise Error("--keep_shape_ops and --static_shape cannot be used together")
    current = {key: value for key, value in keywords.items() if key not in (*REFUSED, *ALWAYS_ON, *NEEDLESS)}
    with about("--verbose"):
        if boolean(current.pop("verbose", False)):
            current.setdefault("log_level", "INFO")
    if "extension" in current:
        current["extensions"] = listed(current.get("extensions", ())) + listed(current.pop("extension"))
    if (data_type := current.pop("data_type", None)) is not None:
        compress = choice(data_type, _DATA_TYPES, "a --data_type: use FP16 or FP32")
        if boolean(current.setdefault("compress_to_fp16", compress)) != compress:
            raise Error(f"--data_type {data_type} contradicts --compress_to_fp16={not compress}")
    if transform := current.pop("transform", None):
        from mo.options.state import pairs_in_transform

        if "stateful" in current:
            raise Error("--transform and --stateful cannot be used together")
        with about("--transform"):
            current["stateful"] = pairs_in_transform(transform)
    return current
