"""What an exporter's folder holds, and what each model in it is called in the runtime's pipelines."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from mo.error import Error
from mo.front_ends import front_ends

_CONFIGURATIONS = ("config.json", "genai_config.json")
_COMPANION_SUFFIXES = (".json", ".txt", ".jinja", ".model", ".spm", ".tiktoken")
_TOKENIZERS = ("tokenizer.json", "tokenizer_config.json")
_WHOLE, _MERGED, _ENCODER = "model", "decoder_model_merged", "encoder_model"
_HALVES = ("decoder_model", "decoder_with_past_model")
_RUNTIME_PREFIX = "openvino_"
# Tools that quantize or optimize a model add to its name, as in model_quantized.
_ENDING = r"_(?:quantized|optimized|(?:fp|bf|u?int|bnb|q)\d[^\W_]*)"
_STEM = re.compile(f"({'|'.join((_MERGED, *_HALVES, _ENCODER, _WHOLE))})((?:{_ENDING})*)")


class Part(NamedTuple):
    """A model's file, and the name of its IR. The options that name inputs and outputs are for the `main` one."""

    path: Path
    name: str
    is_main: bool = True


def is_export(path: Path) -> bool:
    """Whether this is a folder with a configuration and models beside it."""
    return path.is_dir() and any((path / name).is_file() for name in _CONFIGURATIONS) and bool(_variants(path))


def parts(folder: Path, is_stateful: bool) -> list[Part]:
    variants = _variants(folder)
    if "" not in variants and len(variants) > 1:
        endings = ", ".join(variants)
        raise Error(f"'{folder}' has its models in several variants ({endings}): keep one, or convert its file")
    found = variants.get("") or next(iter(variants.values()))
    if _WHOLE in found and _ENCODER not in found:
        return [Part(found[_WHOLE], "openvino_model")]
    encoder = [Part(found[_ENCODER], "openvino_encoder_model", False)] if _ENCODER in found else []
    halves = [name for name in _HALVES if name in found]
    if encoder and not is_stateful and halves:
        return [*encoder, *(Part(found[name], _RUNTIME_PREFIX + name) for name in halves)]
    if _MERGED not in found and halves != [_HALVES[0]]:
        raise Error(f"'{folder}' has no {_MERGED}: export it with its decoders merged, or convert its files one by one")
    decoder = found.get(_MERGED) or found[_HALVES[0]]
    return [*encoder, Part(decoder, "openvino_decoder_model" if encoder else "openvino_model")]


def companions(folder: Path) -> list[Path]:
    """The configurations and vocabularies, which the pipelines read beside the IRs."""
    return sorted(path for path in folder.iterdir() if path.suffix in _COMPANION_SUFFIXES and path.is_file())


def generates(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("generation_config.json", "genai_config.json"))


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _TOKENIZERS)


def _variants(folder: Path) -> dict[str, dict[str, Path]]:
    """The models by their names, for each ending of those. On a hub they lie in a subfolder named after the format."""
    found: dict[str, dict[str, Path]] = {}
    for front_end in front_ends():
        for path in (*sorted((folder / front_end.name).glob("*")), *sorted(folder.glob("*"))):
            if path.suffix in front_end.suffixes and (stem := _STEM.fullmatch(path.stem)) and path.is_file():
                found.setdefault(stem[2], {})[stem[1]] = path
        if found:
            break
    return found
