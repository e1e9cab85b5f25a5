"""`mo diff A.xml B.xml`: how two IRs differ."""

from __future__ import annotations

from collections.abc import Sequence

from mo.cli.parser import Parser


def run(arguments: Sequence[str]) -> int:
    parser = Parser(
        "mo diff",
        description="Compare two IRs, whatever their ids, layer names and layer order.",
        epilog="exit status: 0 equal, 1 different, 2 an error",
    )
    parser.add_argument("first", metavar="A.xml")
    parser.add_argument("second", metavar="B.xml")
    parser.add_argument("--rtol", type=float, default=0, help="the share of its size by which a weight may differ")
    parser.add_argument("--atol", type=float, default=0, help="the amount by which it may differ on top of that")
    parser.add_argument("--all", action="store_true", help="list every change, not only the first of each kind")
    parser.add_argument("--json", action="store_true", help="print every change as JSON")
    flags = parser.parse(arguments)

    from mo.tools.as_json import to_json
    from mo.tools.comparison import diff
    from mo.wording import printable

    found = diff(flags["first"], flags["second"], rtol=flags["rtol"], atol=flags["atol"])
    print(to_json(found) if "json" in flags else printable(found.text(None) if "all" in flags else str(found)))
    return 0 if found.equal else 1
