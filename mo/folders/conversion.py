"""`convert_folder`: every model of a folder, its tokenizer and its configuration."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from mo.back.files import save_files
from mo.convert import Model, convert
from mo.error import Error, about
from mo.folders import layout, tokenizer
from mo.lowering.kept_layers import EVERY_LAYER
from mo.middle.states import NoCacheError, StateError
from mo.options import Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from mo.options.keywords import Keywords

Convert = Callable[[Path, Options], Model]
# The options that suit any model.
_GENERAL = (
    "compress_to_fp16", "rt_info", "framework", "extensions", "disable_passes", "dump_passes", "log_level", "silent",
    "progress",
)  # fmt: skip


@dataclass
class Folder:
    """A converted folder. `models` are by the names of their IRs, and `files` are the others, by name."""

    source: Path
    models: dict[str, Model]
    files: dict[str, bytes] = field(repr=False)
    warnings: list[str]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write all the files, or none."""
        with ExitStack() as stack:
            graphs = {name: stack.enter_context(model.for_writing()) for name, model in self.models.items()}
            is_in_place = Path(folder).exists() and self.source.samefile(folder)
            kept = {path.name for path in layout.companions(self.source)} if is_in_place else set()
            files = {name: content for name, content in self.files.items() if name not in kept}
            for name, storage in save_files(Path(folder), graphs, files).items():
                self.models[name].storage = storage


def convert_folder(folder: str | PathLike[str], **options: Unpack[Keywords]) -> Folder:
    """Convert what an exporter has written: its models, tokenizer and configuration. Call `save` on the result."""
    return converted(Path(folder), Options.from_keywords(**options))


def converted(folder: Path, options: Options, convert_one: Convert = convert) -> Folder:
    if not layout.is_export(folder):
        raise Error(f"'{folder}' is not a folder with a config.json and exported models")
    if options.model_name:
        raise Error("--model_name does not fit a folder, whose IRs have fixed names; use --output_dir")
    parts, warnings = layout.parts(folder, options.stateful is not False), []
    try:
        files = {path.name: path.read_bytes() for path in layout.companions(folder)}
    except OSError as error:
        raise Error(f"cannot read '{error.filename}': {error.strerror}") from error
    with ExitStack() as stack:
        pads_left = len(parts) == 1 and layout.generates(folder)
        pending = stack.enter_context(tokenizer.converting(folder, pads_left)) if layout.has_tokenizer(folder) else None
        models = {part.name: _converted_part(part, options, convert_one) for part in parts}
        try:
            files |= pending.files() if pending else {}
        except tokenizer.TokenizerError as cause:
            warnings.append(f"the tokenizer is not converted, so openvino-genai cannot take text: {cause}")
    return Folder(folder, models, files, warnings)


def _converted_part(part: layout.Part, options: Options, convert_one: Convert) -> Model:
    """Unless the options say, a model is stateful if it has a cache."""
    own = options if part.is_main else _for_an_encoder(options)
    own = replace(own, model_name=part.name, dump_passes=own.dump_passes and str(Path(own.dump_passes, part.name)))
    with about(part.path.name):
        if own.stateful is None:
            try:
                return convert_one(part.path, replace(own, stateful=True))
            except NoCacheError:
                pass
            except StateError as error:
                raise Error(f"{error}; --stateful False converts it without state") from error
        return convert_one(part.path, own)


def _for_an_encoder(options: Options) -> Options:
    """The layers' names and the samples that the options give are the decoder's."""
    return Options(
        **{name: getattr(options, name) for name in _GENERAL},
        stateful=False,
        weight_format="int8" if options.weight_format else None,
        keep_f32=tuple(name for name in options.keep_f32 if name.lower() == EVERY_LAYER),
    )
