"""A model optimizer that writes OpenVINO IR: `mo.convert_model("model.onnx").save("model.xml")`."""

from __future__ import annotations

from importlib import import_module

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mo.convert import Model as Model
    from mo.convert import convert_model as convert_model
    from mo.convert import load_model as load_model
    from mo.error import Error as Error
    from mo.error import UnsupportedError as UnsupportedError
    from mo.folders.conversion import convert_folder as convert_folder
    from mo.front.common.translation import Translation as Translation
    from mo.front.common.translators import translator as translator
    from mo.graph.graph import Graph as Graph
    from mo.graph.graph import Node as Node
    from mo.graph.port import Tensor as Tensor
    from mo.legacy.factory import Op as Op
    from mo.middle.passes import Rewrites as Rewrites
    from mo.middle.passes import graph_pass as graph_pass
    from mo.middle.passes import rule as rule
    from mo.ops.builder import Builder as Builder
    from mo.tools.comparison import diff as diff
    from mo.tools.inspection import inspect as inspect
    from mo.tools.report.page import report as report
    from mo.tools.verify.verification import verify as verify

# The names load on first use, so that the command can prepare the process before numpy starts.
_HOMES = {
    "convert_model": "mo.convert", "load_model": "mo.convert", "Model": "mo.convert",
    "convert_folder": "mo.folders.conversion",
    "Error": "mo.error", "UnsupportedError": "mo.error",
    "Graph": "mo.graph.graph", "Node": "mo.graph.graph", "Tensor": "mo.graph.port",
    "Op": "mo.legacy.factory", "Builder": "mo.ops.builder",
    "translator": "mo.front.common.translators", "Translation": "mo.front.common.translation",
    "rule": "mo.middle.passes", "graph_pass": "mo.middle.passes", "Rewrites": "mo.middle.passes",
    "verify": "mo.tools.verify.verification", "inspect": "mo.tools.inspection",
    "diff": "mo.tools.comparison", "report": "mo.tools.report.page",
}  # fmt: skip
_TAKE_OPTIONS = ("convert_model", "load_model", "convert_folder", "verify", "inspect")


if not TYPE_CHECKING:  # a type checker would take any name to exist
    __all__ = [*_HOMES]

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mo' has no attribute '{name}'")
        found = getattr(import_module(_HOMES[name]), name)
        if name in _TAKE_OPTIONS:
            import_module("mo.options.keywords").spell_out(found)
        globals()[name] = found
        return found


def __dir__() -> list[str]:
    return [*_HOMES, "__version__"]
