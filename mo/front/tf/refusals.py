"""What is TensorFlow's but not a whole model, and how to get from each to one."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.source import Record

CHECKPOINT = """it is a TensorFlow checkpoint, which holds weights and no graph, and no .meta file lies beside it. \
Give the graph as the model and this as --input_checkpoint, or restore it in Python and save a SavedModel"""
NO_SIGNATURE = """it was saved without a signature, so it does not say what to compute. Save it with signatures=, or \
convert it in Python: mo.convert_model(tf.saved_model.load("FOLDER"), example_input=...)"""


def variable_error(record: Record) -> UnsupportedError:
    return UnsupportedError(
        f"the graph is not frozen: '{record.name}' is a variable, whose value is not in the file. Give its "
        "checkpoint with --input_checkpoint, or convert the model's SavedModel"
    )
