"""The front end for TensorFlow and Keras."""

from mo.front_ends import FrontEnd, OwnOption, lazy

_RECOGNITION = "mo.front.tf.recognition"
_OLD_CONFIGURATIONS = (
    "transformations_config",
    "tensorflow_use_custom_operations_config",
    "tensorflow_object_detection_api_pipeline_config",
)

FRONT_END = FrontEnd(
    name="tf",
    aliases=("tensorflow", "keras"),
    title="a TensorFlow SavedModel, frozen graph or checkpoint, or a Keras file",
    suffixes=(".pb", ".pbtxt", ".meta"),
    options=(
        OwnOption("saved_model_dir", "DIR", "a SavedModel, in place of MODEL", is_model=True, ir_name="saved_model"),
        OwnOption("saved_model_tags", "TAGS", "which graph of a SavedModel (default: the only one, or serve)"),
        OwnOption("saved_model_signature", "KEY", "which signature (default: the only one, or serving_default)"),
        OwnOption("input_meta_graph", "FILE", "a TensorFlow .meta file, in place of MODEL", is_model=True),
        OwnOption("input_checkpoint", "PATH", "the variables of a TensorFlow graph (default: those beside it)"),
        OwnOption("input_model_is_text", None, "the TensorFlow graph is in text form"),
        OwnOption("example_input", "INPUTS", "what an object is called with", is_object=True),
        *(OwnOption(name, "FILE", "not needed: accepted, and not read") for name in _OLD_CONFIGURATIONS),
    ),
    recognizes=lazy(_RECOGNITION, "is_model"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.tf.reader", "read_tf"),
    translators="mo.front.tf.translators",
    runner=lazy("mo.front.tf.runner", "TfRunner"),
    layout="NHWC",
    constant_ops=("Const", "Variable", "VariableV2", "VarHandleOp"),
    reshape_ops=("Reshape",),
    implied_port=":0",
)
