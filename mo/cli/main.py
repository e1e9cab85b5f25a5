"""The `mo` command."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from mo import __version__
from mo.error import Error


def run(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("mo", description="Convert a model to OpenVINO IR.")
    parser.add_argument("--input_model", "-m", type=Path, required=True)
    parser.add_argument("--output_dir", "-o", type=Path, default=Path())
    parser.add_argument("--model_name", "-n")
    parser.add_argument("--compress_to_fp16", nargs="?", const=True, default=True, type=lambda x: x.lower() == "true")
    parser.add_argument("--version", action="version", version=f"mo {__version__}")
    flags = parser.parse_args(arguments)
    from mo.convert import convert_model

    xml_path = flags.output_dir / f"{flags.model_name or flags.input_model.stem}.xml"
    try:
        convert_model(flags.input_model, compress_to_fp16=flags.compress_to_fp16).save(xml_path)
    except Error as error:
        if os.environ.get("MO_TRACEBACK"):
            raise
        print(f"[ ERROR ] {error}", file=sys.stderr)
        return 1
    print(f"[ SUCCESS ] XML file: {xml_path}\n[ SUCCESS ] BIN file: {xml_path.with_suffix('.bin')}")
    return 0
