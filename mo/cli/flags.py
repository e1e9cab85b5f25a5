"""The flags, and the help that they print. Their values stay text here; `Options` parses them."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from mo import __version__
from mo.cli.parser import Parser, Refused, SwitchOrPairs, flag_group
from mo.error import Error
from mo.front_ends import FRONT_ENDS, given_as_model
from mo.options.legacy import ALWAYS_ON, NEEDLESS, REFUSED, SHORT_REFUSED
from mo.options.simple import unquoted

_USAGE = """mo MODEL [flags]          convert to OpenVINO IR
       mo inspect MODEL          list inputs, outputs, ops and tensors to cut at
       mo diff A.xml B.xml       compare two IRs"""
_EXAMPLES = """examples:
  mo model.onnx -o ir --compress_to_fp16
  mo bert.onnx --dims batch_size=1,sequence_length=1..512
  mo exported_llm/ --stateful -o llm
  mo vit.onnx --batch "?"
  mo yolo.onnx -s 255 --reverse_input_channels --output Conv_a,Conv_b
  mo frozen.pb --input "image[1,224,224,3],is_training->False"
  mo resnet.onnx --input "x{u8}" --layout "nchw->nhwc" \\
     --mean_values "[123.7,116.3,103.5]" --scale_values "[58.4,57.1,57.4]"

exit status: 0 converted, 1 refused or failed, 2 wrong use of the flags"""


def _batch(text: str) -> str:
    from mo.options.shapes import parse_batch

    try:
        parse_batch(text)
    except Error as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return text


def add_model_flags(parser: Parser) -> None:
    """The flags that say which model is meant, and which part of it."""
    parser.awaits_own_flags = True
    flag = flag_group(parser, "the model")
    flag("model", "MODEL", "the model's file, in one of the formats below", nargs="?")
    flag("--input_model -m -w", "MODEL", "the same, as a flag")
    flag("--framework", "NAME", f"{', '.join(FRONT_ENDS)}; by default told from the file")
    flag("--extensions", "PATHS", "folders and .py files with your own ops, translators and passes")

    flag = flag_group(parser, "shapes", "A size is 7, ? (or -1) for any, or a range: 1..10, ..20, 2..")
    flag("--input_shape", "SHAPES", "one for each input: [1,3,224,224],[1,?]")
    flag("--batch -b", "SIZE", "the batch of every input; hard-coded Reshapes follow it", type=_batch)
    flag("--dims", "NAME=SIZE,...", "set, bound or tie all input axes of one name: batch=1,length=1..512")
    flag("--static_shape", None, "build the given sizes into the graph; the IR can then not be reshaped")

    flag = flag_group(
        parser, "cutting and freezing", "A place is a tensor, a node, node:OUTPUT_PORT or INPUT_PORT:node."
    )
    flag("--input", "ITEMS", "the inputs, each as place[shape]{type}->value; all but the place is optional")
    flag("--output", "PLACES", "the outputs, each as place or place{type}; what they do not need is dropped")
    flag("--freeze_placeholder_with_value", "ITEMS", 'turn inputs into constants: "training->False,k->[1,2,3]"')


def conversion_parser() -> Parser:
    parser = Parser("mo", usage=_USAGE, epilog=_EXAMPLES)
    parser.add_argument("--version", action="version", version=f"mo {__version__}")
    add_model_flags(parser)

    flag = flag_group(parser, "preprocessing", "The model gets (reversed input - mean) / scale.")
    flag("--resize", "MODES", "take frames of any size: linear[_pillow], cubic[_pillow], nearest, letterbox[:FILL]")
    flag("--color_format", "FORMATS", 'what the frames are in: NV12, I420, GRAY, BGR(A), RGB(A); or "x(NV12)"')
    flag("--reverse_input_channels", None, "swap RGB and BGR")
    flag("--mean_values -ms", "LISTS", "[123.7,116.3,103.5], or by input: a[1,2,3],b[127.5]")
    flag("--scale_values", "LISTS", "what to divide by, in the same form")
    flag("--scale -s", "NUMBER", "divide every input by this")
    flag("--layout", "LAYOUTS", 'name the axes, or change their order: nchw, "x(nchw->nhwc),y(nc)"')
    flag("--source_layout", "LAYOUTS", "the layouts in the original model")
    flag("--target_layout", "LAYOUTS", "the layouts that the IR is to have")

    flag = flag_group(parser, "state")
    stateful = 'keep a decoder\'s key/value caches in the runtime; or keep pairs of an input and an output: "h=h_out"'
    flag("--stateful", None, stateful, action=SwitchOrPairs, metavar="PAIRS")
    flag("--transform", "STEPS", "the older spelling: \"MakeStateful[param_res_names={'h':'h_out'}]\"")
    flag("--last_logits", None, "compute the first output for the last token alone")

    flag = flag_group(parser, "the IR")
    flag("--output_dir -o", "DIR", "where to write it (default: the current folder)", type=unquoted)
    flag("--model_name -n", "NAME", "its name (default: the model's file name)", type=unquoted)
    flag("--output_model", "PATH", "both at once, as ovc has it: ir/net.xml, or a folder", type=unquoted)
    flag("--output_names", "NAMES", "new names for its outputs, in their order")
    flag("--rt_info", "KEY=VALUE", "a note of your own, which get_rt_info reads; a/b=VALUE nests", action="append")
    flag("--keep_f32", "NAMES", "layers that compute in f32 at any precision: names, patterns with *, or all")
    flag("--compress_to_fp16", None, "store large weights as f16 where that is safe (default: if it saves 32 MB)")
    flag("--data_type", "FP16|FP32", "the older spelling of --compress_to_fp16")

    flag = flag_group(parser, "narrow weights and activations")
    flag("--weight_format", "int8|int4", "store the weights so; int4 runs the model, to round with less loss")
    flag("--group_size", "NUMBER", "for int4, the most weights that share a scale (default: 128)")
    flag("--plain_rounding", None, "for int4, round each weight to its nearest code, without running the model")
    flag("--quantize", "int8", "compute in int8 too; needs --calibration_data")
    flag("--calibration_data", "PATH", "an .npz file with each input's samples on a new first axis, or images")

    flag = flag_group(parser, "checking")
    flag("--verify", None, "run the original and the IR, and compare their outputs")
    flag("--verify_inputs", "FILE.npz", "the inputs for --verify (default: generated ones)")
    flag("--tolerance", "NUMBER", "the largest error that --verify accepts", type=float)
    flag("--report", "FILE.html", "write a page that shows what the conversion did")
    flag("--json", None, "print the result of --verify as JSON")

    flag = flag_group(parser, "passes")
    flag("--list_passes", None, "list the passes in their order, and stop")
    flag("--disable_passes", "NAMES", "leave out these passes or rules")
    flag("--dump_passes", "DIR", "write the graph as text after each pass that changes it", type=unquoted)
    flag("--time_passes", None, "print how long each pass took")

    flag = flag_group(parser, "messages")
    flag("--silent", None, "print no summary and no progress bar")
    flag("--progress --stream_output", None, "show the progress bar at once, on a terminal or not")
    flag(
        "--log_level",
        "LEVEL",
        "ERROR hides warnings; INFO names the passes that fire; DEBUG explains each rule",
    )
    flag("--verbose", None, "the same as --log_level INFO")

    for name in (*ALWAYS_ON, *NEEDLESS):
        flag(f"--{name}", None, argparse.SUPPRESS)
    for name in REFUSED:
        flag(f"--{name} {SHORT_REFUSED.get(name, '')}", "VALUE", argparse.SUPPRESS, action=Refused, nargs="?")
    return parser


def take_model(parser: Parser, flags: dict[str, Any]) -> Path:
    """Remove the model's path from `flags`, whichever way it was given."""
    given = [flags.pop(key) for key in ("model", "input_model") if key in flags]
    for option in () if given else given_as_model(flags):
        given.append(flags[option.name])
        if option.ir_name:
            flags.setdefault("model_name", option.ir_name)
    if not given:
        parser.error("no model was given: write `mo MODEL` or `mo --input_model MODEL`")
    if len(given) > 1:
        parser.error(f"two models were given, '{given[0]}' and '{given[1]}'; put a value that has blanks in quotes")
    return Path(given[0] if Path(given[0]).exists() else unquoted(given[0])).expanduser()
