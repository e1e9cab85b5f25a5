"""What is TensorFlow's but no frozen graph, and how to get from each to a file that converts."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.source import Record, Source

VARIABLE_OPS = ("Variable", "VariableV2", "VarHandleOp")
LOOP_OPS = ("Enter", "Exit", "NextIteration", "LoopCond")

_FREEZE = """
  from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
  frozen = convert_variables_to_constants_v2(function, lower_control_flow=False)
  tf.io.write_graph(frozen.graph, ".", "frozen.pb", as_text=False)"""
_FREEZE_SESSION = """
  with tf.compat.v1.Session(graph=tf.Graph()) as session:
      tf.compat.v1.train.import_meta_graph("model.ckpt.meta").restore(session, "model.ckpt")
      frozen = tf.compat.v1.graph_util.convert_variables_to_constants(session, session.graph_def, ["OUTPUT_NODE"])
  tf.io.write_graph(frozen, ".", "frozen.pb", as_text=False)"""

SAVED_MODEL = f"""it is a TensorFlow SavedModel. Freeze it, then convert frozen.pb:
  model = tf.saved_model.load("FOLDER")
  function = model.signatures["serving_default"]{_FREEZE}"""
KERAS = f"""it is a Keras model. Freeze it, then convert frozen.pb:
  model = keras.saving.load_model("FILE")
  specs = [tf.TensorSpec(x.shape, x.dtype, x.name) for x in model.inputs]
  function = tf.function(lambda *x: model(x if x[1:] else x[0])).get_concrete_function(*specs){_FREEZE}"""
CHECKPOINT = f"""it is a TensorFlow checkpoint, which holds weights and no graph. Restore it into its model and \
freeze that, then convert frozen.pb. With a .meta file:{_FREEZE_SESSION}"""
META_GRAPH = f"""it is a TensorFlow MetaGraph, whose weights are in a checkpoint. Freeze both, then convert \
frozen.pb:{_FREEZE_SESSION}"""
TFLITE = """it is a TensorFlow Lite model. Convert the frozen graph that it was made from, or turn it into ONNX:
  python -m tf2onnx.convert --tflite model.tflite --output model.onnx"""


def variable_error(record: Record) -> UnsupportedError:
    return UnsupportedError(
        f"the graph is not frozen: '{record.name}' is a variable, whose value is not in the file. "
        f"Freeze a traced function with:{_FREEZE}\nor a TF1 checkpoint with:{_FREEZE_SESSION}"
    )


def loop_error(record: Record) -> UnsupportedError:
    return UnsupportedError(
        f"the graph has a TF1 loop (node '{record.name}'). Only While ops convert: build the model with "
        f"tf.compat.v1.enable_control_flow_v2(), the default in TF2, and freeze it without lowering them:{_FREEZE}"
    )


def refuse_unfrozen(source: Source) -> None:
    """Raise if the outputs need a variable or a TF1 loop, before the ops around it are listed as not supported."""
    for record in source.ordered():
        if record.op in VARIABLE_OPS:
            raise variable_error(record)
        if record.op in LOOP_OPS:
            raise loop_error(record)
