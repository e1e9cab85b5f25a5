"""The options as keywords: their types for editors and type checkers, and their descriptions for `help`.

A function takes them as `**options: Unpack[Keywords]`. The command never imports this module.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias, TypedDict

Path: TypeAlias = "str | PathLike[str]"
Names: TypeAlias = "str | Iterable[str]"
Switch: TypeAlias = "bool | str"
# These also take numpy's arrays and OpenVINO's objects.
Size: TypeAlias = Any
Shapes: TypeAlias = Any
Numbers: TypeAlias = Any
Layouts: TypeAlias = Any
Content: TypeAlias = Any


class Keywords(TypedDict, total=False):
    """Each option takes the text of its flag, or a Python form. None is the same as leaving it out.

    The model:
      framework               "onnx", "tf", "pytorch" and so on; by default told from the content
      extensions              your ops, translators and passes: paths, modules, functions or classes
      model_name              the name in the IR, less any folders

    Shapes, where a size is 7, -1 or None for any, or a range such as (1, 10):
      input_shape             [1, 3, 224, 224], or a list with a shape for each input
      batch                   the batch of every input; hard-coded Reshapes follow it
      dims                    sets, bounds or ties the input axes of one name: {"batch": 1, "length": (1, 512)}
      static_shape            builds the given sizes into the graph, so that the IR cannot be reshaped

    Inputs and outputs:
      input                   a name, ("x", shape, type), an InputCutInfo, a list of those, or {name: shape}
      output                  the tensors or nodes to end at, or {name: type}
      output_names            new names for the outputs, in their order
      freeze_placeholder_with_value
                              turns inputs into constants: {name: value}

    Preprocessing, each for the only input or as a dict by name:
      resize                  the IR takes frames of any size: "linear", "nearest", "cubic", "linear_pillow",
                              "cubic_pillow", "letterbox", or "letterbox:FILL" with a value for the margins
      color_format            what the frames are in: "NV12", "I420", "GRAY", "BGR", "RGB", "BGRA" or "RGBA"
      reverse_input_channels  swaps RGB and BGR
      mean_values             what to subtract from each channel
      scale_values            what to divide each channel by
      scale                   one number to divide every input by
      layout                  names the axes, or changes their order: "nchw->nhwc"
      source_layout           the layout in the original model
      target_layout           the layout that the IR is to have

    State:
      stateful                True keeps a decoder's caches in the runtime; or {input: output}
      last_logits             computes the first output for the last token alone

    Weights and precision:
      compress_to_fp16        stores large weights as f16 where that is safe; by default if it saves 32 MB
      keep_f32                the layers to compute in f32: names, patterns with *, or "all"
      weight_format           "int8" or "int4"
      group_size              for int4, the most weights that share a scale; by default 128
      plain_rounding          for int4, rounds each weight to its nearest code, without running the model
      quantize                "int8" computes in int8 too, and needs calibration data
      calibration_data        an .npz file, a folder of images, or the samples
      rt_info                 notes to store in the IR: {"model_info": {"labels": "cat dog"}}

    Debugging:
      disable_passes          the passes or rules to leave out
      dump_passes             a folder for the graph as text, after each pass that changes it
      log_level               "DEBUG" has rules say why they decline, in the model's `declined`
      silent, progress        accepted, but only the command prints

    For one format:
      example_input           what a PyTorch module or a TensorFlow object is called with
      saved_model_dir         a SavedModel, in place of the source
      saved_model_tags        which graph of a SavedModel
      saved_model_signature   which signature of a SavedModel
      input_meta_graph        a TensorFlow .meta file, in place of the source
      input_checkpoint        the variables of a TensorFlow graph
      input_model_is_text     the TensorFlow graph is in text form
      tflite_signature        which signature of a TensorFlow Lite model
      input_proto             the .prototxt of a Caffe net
      init_net                the weights of a Caffe2 net

    From Intel's Model Optimizer and ovc:
      data_type               "FP16" or "FP32", for compress_to_fp16
      transform               MakeStateful, for stateful
      extension, verbose      for extensions and log_level
      disable_nhwc_to_nchw, keep_shape_ops, use_legacy_frontend, use_new_frontend, dynamo, share_weights
                              accepted, and not needed
      move_to_preprocess, disable_resnet_optimization, generate_experimental_IR_V10
                              likewise
      transformations_config, tensorflow_use_custom_operations_config, tensorflow_object_detection_api_pipeline_config
                              likewise
    """

    framework: str | None
    extensions: Any
    model_name: Path | None
    input_shape: Shapes
    batch: Size
    dims: str | Mapping[str, Size] | None
    static_shape: Switch | None
    input: Any
    output: str | Iterable[Any] | None
    output_names: Names | None
    freeze_placeholder_with_value: str | Iterable[Any] | None
    resize: Names | None
    color_format: Names | None
    reverse_input_channels: Switch | None
    mean_values: Numbers
    scale_values: Numbers
    scale: float | str | None
    layout: Layouts
    source_layout: Layouts
    target_layout: Layouts
    stateful: Switch | Iterable[Any] | None
    last_logits: Switch | None
    compress_to_fp16: Switch | None
    keep_f32: Names | None
    weight_format: str | None
    group_size: int | str | None
    plain_rounding: Switch | None
    quantize: str | None
    calibration_data: Path | Iterable[Any] | None
    rt_info: str | Iterable[Any] | None
    disable_passes: Names | None
    dump_passes: Path | None
    log_level: str | None
    silent: Switch | None
    progress: Switch | None
    example_input: Any
    saved_model_dir: Path | None
    saved_model_tags: Names | None
    saved_model_signature: str | None
    input_meta_graph: Content
    input_checkpoint: Path | None
    input_model_is_text: Switch | None
    tflite_signature: str | None
    input_proto: Content
    init_net: Content
    data_type: str | None
    transform: str | Iterable[Any] | None
    extension: Any
    verbose: Switch | None
    disable_nhwc_to_nchw: Switch | None
    keep_shape_ops: Switch | None
    use_legacy_frontend: Switch | None
    use_new_frontend: Switch | None
    dynamo: Switch | None
    share_weights: Switch | None
    move_to_preprocess: Switch | None
    disable_resnet_optimization: Switch | None
    generate_experimental_IR_V10: Switch | None
    transformations_config: Path | None
    tensorflow_use_custom_operations_config: Path | None
    tensorflow_object_detection_api_pipeline_config: Path | None


def spell_out(function: Any) -> None:
    """Have `help` and `inspect.signature` show each keyword in place of a function's `**options`."""
    *own, last = (signature := inspect.signature(function)).parameters.values()
    if last.kind is not last.VAR_KEYWORD:  # it has been done
        return
    keywords = [
        inspect.Parameter(name, last.KEYWORD_ONLY, default=None, annotation=kind.__forward_arg__)
        for name, kind in Keywords.__annotations__.items()
    ]
    function.__signature__ = signature.replace(parameters=[*own, *keywords])
    function.__doc__ = f"{(function.__doc__ or '').rstrip()}\n\n    {Keywords.__doc__}"
