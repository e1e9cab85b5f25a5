"""Reads a TensorFlow model, from its files or from memory, into source records."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.source import Source
from mo.front.tf.files import read_files
from mo.front.tf.graph import source_of
from mo.front.tf.recognition import is_keras_file, is_object

_NOT_NEEDED = (
    "--{} is not needed, and its file was not read: the graph converts as it is, so the IR has the graph's own "
    "outputs and no DetectionOutput or RegionYolo layer"
)


def read_tf(
    origin: Origin,
    input_model_is_text: bool = False,
    saved_model_dir: str | None = None,
    input_meta_graph: str | None = None,
    input_checkpoint: str | None = None,
    saved_model_tags: str | None = None,
    saved_model_signature: str | None = None,
    example_input: Any = None,
    **old_configurations: str,
) -> Source:
    for flag, named in (("saved_model_dir", saved_model_dir), ("input_meta_graph", input_meta_graph)):
        if isinstance(named, str) and Path(named).expanduser() != origin.path:
            raise Error(f"--{flag} names another model, '{named}': give only one")
    if is_object(origin.object) or is_keras_file(origin):
        from mo.front.tf.objects import read_object

        if input_checkpoint or saved_model_tags or input_model_is_text:
            raise Error("--input_checkpoint, --saved_model_tags and --input_model_is_text are for a graph's files")
        stored = read_object(origin, example_input, saved_model_signature)
    elif example_input is not None:
        raise Error("a saved graph needs no example_input: give its shapes with --input or --input_shape")
    else:
        stored = read_files(origin, input_model_is_text, input_checkpoint, saved_model_tags, saved_model_signature)
    origin.reading = stored
    return source_of(stored, [_NOT_NEEDED.format(flag) for flag in old_configurations])
