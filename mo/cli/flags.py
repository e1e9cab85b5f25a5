"""The flags, and the help that they print. Their values stay text here; `Options` parses them."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from mo import __version__
from mo.error import Error
from mo.front_ends import FRONT_ENDS, front_ends, given_as_model, own_options
from mo.options.legacy import ALWAYS_ON, REFUSED, SHORT_REFUSED
from mo.options.simple import boolean, unquoted
from mo.wording import suggestion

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


class Parser(argparse.ArgumentParser):
    """Reports a misuse in one line. A flag that is not given is absent from the result, and none is overridden."""

    def __init__(self, prog: str, **settings: Any) -> None:
        super().__init__(
            prog, formatter_class=argparse.RawDescriptionHelpFormatter, argument_default=argparse.SUPPRESS, **settings
        )
        self.register("action", None, _Single)
        self.awaits_own_flags = False

    def format_help(self) -> str:
        self._add_own_flags()
        return super().format_help()

    def _add_own_flags(self) -> None:
        """Add the flags that only one front end takes. That loads every front end's record, so it is put off."""
        if self.awaits_own_flags:
            self.awaits_own_flags = False
            flag = _group(
                self,
                "the formats, and the flags of one alone",
                "; ".join(f"{one.name}: {one.title}" for one in front_ends()),
            )
            for option, _ in own_options().values():
                if not option.is_object:
                    flag(f"--{option.name} {option.short}", option.value, option.help)

    def error(self, message: str) -> NoReturn:
        print(f"[ ERROR ] {message}\n[ ERROR ] see `{self.prog} --help`", file=sys.stderr)
        raise SystemExit(2)

    def parse(self, arguments: Sequence[str]) -> dict[str, Any]:
        typed_flags = (word.partition("=")[0] for word in arguments if word.startswith("-"))
        if not all(flag in self._option_string_actions for flag in typed_flags):
            self._add_own_flags()
        flags, unknown = self.parse_known_args(_rejoined(arguments))
        if unknown:
            typed = next((word.partition("=")[0] for word in unknown if word.startswith("-")), None)
            names = (name for name in self._option_string_actions if name.startswith("--") and name[2:] not in REFUSED)
            hint = f"there is no flag {typed}{suggestion(typed, names, likeness=0.8)}" if typed else None
            self.error(hint or f"unexpected argument '{unknown[0]}': put a value that has blanks in quotes")
        return vars(flags)


def _rejoined(arguments: Sequence[str]) -> list[str]:
    """Undo the shell's splitting of a list that was typed with blanks and no quotes, such as `[1, 3, 8, 8]`."""
    joined: list[str] = []
    for argument in arguments:
        is_open = joined and (re.search(r"[\[(][-+\d?.,\s]*$", joined[-1]) or joined[-1].endswith(","))
        if is_open and not re.match(r"--?[a-z]", argument):
            joined[-1] += f" {argument}"
        else:
            joined.append(argument)
    return joined


class _Single(argparse.Action):
    """A flag with one value. It may be repeated only with the same."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        if (earlier := getattr(flags, self.dest, value)) != value:
            name = f"--{self.dest}" if self.option_strings else f"the {self.dest}"
            parser.error(f"{name} is given twice, as '{earlier}' and as '{value}'")
        setattr(flags, self.dest, value)


class _Items(argparse.Action):
    """A flag with items between commas. Repeating it adds items."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        if self.dest in flags:
            value = ",".join(self.as_items(unquoted(text)) for text in (getattr(flags, self.dest), value))
        setattr(flags, self.dest, value)

    def as_items(self, text: str) -> str:
        return text


class _Lists(_Items):
    """Its items are lists of numbers. One alone needs no brackets, but two must not run together."""

    def as_items(self, text: str) -> str:
        return text if not text or re.search(r"[\[(]", text) else f"[{text}]"


class _Switch(_Single):
    """`--flag` or `--flag True|False`. A file that follows it is the model."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        try:
            is_on = value is None or boolean(value)
        except Error as error:
            if "model" in flags or not Path(value).exists():
                parser.error(f"{spelling}: {error}")
            is_on, flags.model = True, value
        super().__call__(parser, flags, is_on, spelling)


class _SwitchOrPairs(_Switch):
    """A switch that may take items of the form NAME=NAME instead."""

    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        earlier = getattr(flags, self.dest, "")
        if "=" in (value or "") and isinstance(earlier, str) and not Path(value).exists():
            setattr(flags, self.dest, f"{earlier},{unquoted(value)}".lstrip(","))
        else:
            super().__call__(parser, flags, value, spelling)


class _Refused(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, flags: Any, value: Any, spelling: str | None = None) -> None:
        parser.error(f"--{self.dest} is not supported: {REFUSED[self.dest]}")


# The flags that add up, by what they take.
_REPEATABLE = {
    **dict.fromkeys(("ITEMS", "PLACES", "PATHS", "NAMES", "LAYOUTS", "MODES", "FORMATS", "NAME=SIZE,..."), _Items),
    **dict.fromkeys(("SHAPES", "LISTS"), _Lists),
}


def _batch(text: str) -> str:
    from mo.options.shapes import parse_batch

    try:
        parse_batch(text)
    except Error as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return text


def _group(parser: Parser, title: str, description: str | None = None) -> Callable[..., None]:
    """A function that adds a flag under this title. A flag with no `value` is a switch."""
    group = parser.add_argument_group(title, description)

    def add(names: str, value: str | None, help: str, **settings: Any) -> None:
        kind: dict[str, Any] = {"metavar": value} if value else {"action": _Switch, "nargs": "?", "metavar": "BOOL"}
        if value in _REPEATABLE:
            kind["action"] = _REPEATABLE[value]
        group.add_argument(*names.split(), help=help, **kind | settings)

    return add


def add_model_flags(parser: Parser) -> None:
    """The flags that say which model is meant, and which part of it."""
    parser.awaits_own_flags = True
    flag = _group(parser, "the model")
    flag("model", "MODEL", "the model's file, in one of the formats below", nargs="?")
    flag("--input_model -m -w", "MODEL", "the same, as a flag")
    flag("--framework", "NAME", f"{', '.join(FRONT_ENDS)}; by default told from the file")
    flag("--extensions", "PATHS", "folders and .py files with your own ops, translators and passes")

    flag = _group(parser, "shapes", "A size is 7, ? (or -1) for any, or a range: 1..10, ..20, 2..")
    flag("--input_shape", "SHAPES", "one for each input: [1,3,224,224],[1,?]")
    flag("--batch -b", "SIZE", "the batch of every input; hard-coded Reshapes follow it", type=_batch)
    flag("--dims", "NAME=SIZE,...", "set, bound or tie all input axes of one name: batch=1,length=1..512")
    flag("--static_shape", None, "build the given sizes into the graph; the IR can then not be reshaped")

    flag = _group(parser, "cutting and freezing", "A place is a tensor, a node, node:OUTPUT_PORT or INPUT_PORT:node.")
    flag("--input", "ITEMS", "the inputs, each as place[shape]{type}->value; all but the place is optional")
    flag("--output", "PLACES", "the outputs, each as place or place{type}; what they do not need is dropped")
    flag("--freeze_placeholder_with_value", "ITEMS", 'turn inputs into constants: "training->False,k->[1,2,3]"')


def conversion_parser() -> Parser:
    parser = Parser("mo", usage=_USAGE, epilog=_EXAMPLES)
    parser.add_argument("--version", action="version", version=f"mo {__version__}")
    add_model_flags(parser)

    flag = _group(parser, "preprocessing", "The model gets (reversed input - mean) / scale.")
    flag("--resize", "MODES", 'take frames of any size: linear, nearest, cubic or letterbox; by input: "x(linear)"')
    flag("--color_format", "FORMATS", 'what the frames are in: NV12, I420, GRAY, BGR or RGB; by input: "x(NV12)"')
    flag("--reverse_input_channels", None, "swap RGB and BGR")
    flag("--mean_values -ms", "LISTS", "[123.7,116.3,103.5], or by input: a[1,2,3],b[127.5]")
    flag("--scale_values", "LISTS", "what to divide by, in the same form")
    flag("--scale -s", "NUMBER", "divide every input by this")
    flag("--layout", "LAYOUTS", 'name the axes, or change their order: nchw, "x(nchw->nhwc),y(nc)"')
    flag("--source_layout", "LAYOUTS", "the layouts in the original model")
    flag("--target_layout", "LAYOUTS", "the layouts that the IR is to have")

    flag = _group(parser, "state")
    stateful = 'keep a decoder\'s key/value caches in the runtime; or keep pairs of an input and an output: "h=h_out"'
    flag("--stateful", None, stateful, action=_SwitchOrPairs, metavar="PAIRS")
    flag("--transform", "STEPS", "the older spelling: \"MakeStateful[param_res_names={'h':'h_out'}]\"")
    flag("--last_logits", None, "compute the first output for the last token alone")

    flag = _group(parser, "the IR")
    flag("--output_dir -o", "DIR", "where to write it (default: the current folder)", type=unquoted)
    flag("--model_name -n", "NAME", "its name (default: the model's file name)", type=unquoted)
    flag("--output_names", "NAMES", "new names for its outputs, in their order")
    flag("--rt_info", "KEY=VALUE", "a note of your own, which get_rt_info reads; a/b=VALUE nests", action="append")
    flag("--keep_f32", "NAMES", "layers that compute in f32 at any precision: names, patterns with *, or all")
    flag("--compress_to_fp16", None, "store large weights as f16 where that is safe (default: if it saves 32 MB)")
    flag("--data_type", "FP16|FP32", "the older spelling of --compress_to_fp16")

    flag = _group(parser, "narrow weights and activations")
    flag("--weight_format", "int8|int4", "store the weights so; int4 runs the model, to round with less loss")
    flag("--group_size", "NUMBER", "for int4, the most weights that share a scale (default: 128)")
    flag("--plain_rounding", None, "for int4, round each weight to its nearest code, without running the model")
    flag("--quantize", "int8", "compute in int8 too; needs --calibration_data")
    flag("--calibration_data", "PATH", "an .npz file with each input's samples on a new first axis, or images")

    flag = _group(parser, "checking")
    flag("--verify", None, "run the original and the IR, and compare their outputs")
    flag("--verify_inputs", "FILE.npz", "the inputs for --verify (default: generated ones)")
    flag("--tolerance", "NUMBER", "the largest error that --verify accepts", type=float)
    flag("--report", "FILE.html", "write a page that shows what the conversion did")
    flag("--json", None, "print the result of --verify as JSON")

    flag = _group(parser, "passes")
    flag("--list_passes", None, "list the passes in their order, and stop")
    flag("--disable_passes", "NAMES", "leave out these passes or rules")
    flag("--dump_passes", "DIR", "write the graph as text after each pass that changes it", type=unquoted)
    flag("--time_passes", None, "print how long each pass took")

    flag = _group(parser, "messages")
    flag("--silent", None, "print no summary and no progress bar")
    flag("--progress --stream_output", None, "show the progress bar at once, on a terminal or not")
    flag("--log_level", "LEVEL", "ERROR hides warnings; INFO names the passes that fire, DEBUG also their rules")

    for name in ALWAYS_ON:
        flag(f"--{name}", None, argparse.SUPPRESS)
    for name in REFUSED:
        flag(f"--{name} {SHORT_REFUSED.get(name, '')}", "VALUE", argparse.SUPPRESS, action=_Refused, nargs="?")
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
