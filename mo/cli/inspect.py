"""`mo inspect MODEL`: what is in a model, and whether it would convert."""

from __future__ import annotations

from collections.abc import Sequence

from mo.cli.flags import add_model_flags, take_model
from mo.cli.parser import Parser
from mo.options.simple import unquoted


def run(arguments: Sequence[str]) -> int:
    parser = Parser(
        "mo inspect", usage="mo inspect MODEL [flags]", description="Describe a model, and try to convert it."
    )
    parser.add_argument(
        "--tensors", "--search", nargs="?", const="", type=unquoted, metavar="TEXT",
        help="list the tensors to cut at: all, or those whose name, node or op holds TEXT (* is any text)",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="print everything as JSON")
    add_model_flags(parser)
    flags = parser.parse(arguments)
    if "model" not in flags and "input_model" not in flags and flags.get("tensors"):  # `--tensors MODEL`
        flags["model"], flags["tensors"] = flags["tensors"], ""
    model, search, as_json = take_model(parser, flags), flags.pop("tensors", None), flags.pop("json", False)

    from mo.tools.as_json import to_json
    from mo.tools.inspection import inspect
    from mo.wording import printable

    found = inspect(model, search or "", **flags)
    hint = f"List its {len(found.tensors)} tensors with --tensors, or search them with --tensors TEXT."
    print(to_json(found) if as_json else printable(f"{found}\n{hint if search is None else found.tensor_table()}"))
    return 0
