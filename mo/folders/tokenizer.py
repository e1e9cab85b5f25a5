"""Converts a folder's tokenizer with openvino-tokenizers, in a process of its own, while `mo` converts the models."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

NAMES = ("openvino_tokenizer", "openvino_detokenizer")
_LIBRARIES = ("openvino_tokenizers", "transformers")
# transformers imports these if it finds them, which takes seconds, and a tokenizer needs none.
_FRAMEWORKS = ("torch", "tensorflow", "jax", "sklearn", "scipy")


class TokenizerError(Exception):
    """Why a folder gets no tokenizer IRs."""


class Conversion:
    """A conversion that is under way."""

    def __init__(self, process: subprocess.Popen[str] | None, scratch: Path) -> None:
        self._process, self._scratch = process, scratch

    def files(self) -> dict[str, bytes]:
        """Wait for the IRs, and return their files by name."""
        if self._process is None:
            raise TokenizerError('it needs the extra: run pip install ".[genai]" in mo\'s source folder')
        _, complaints = self._process.communicate()
        if self._process.returncode:
            raise TokenizerError(complaints.strip().rpartition("\n")[2][:300] or "its converter has crashed")
        return {path.name: path.read_bytes() for path in sorted(self._scratch.iterdir())}


@contextmanager
def converting(folder: Path, pads_left: bool) -> Iterator[Conversion]:
    """A decoder continues from the end of each row, so its prompts must be padded on the left."""
    with TemporaryDirectory() as scratch:
        if not all(map(find_spec, _LIBRARIES)):
            yield Conversion(None, Path(scratch))
            return
        command = [sys.executable, __file__, str(folder.absolute()), scratch, "left" * pads_left]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, errors="replace") as process:
            try:
                yield Conversion(process, Path(scratch))
            finally:
                process.kill()


def _convert(folder: str, destination: str, padding_side: str) -> None:
    sys.modules.update(dict.fromkeys(_FRAMEWORKS))  # type: ignore[arg-type]
    from openvino import save_model
    from openvino_tokenizers import convert_tokenizer
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
    tokenizer.padding_side = padding_side or tokenizer.padding_side
    for name, model in zip(NAMES, convert_tokenizer(tokenizer, with_detokenizer=True), strict=True):
        save_model(model, Path(destination, f"{name}.xml"))


if __name__ == "__main__":
    _convert(*sys.argv[1:])
