"""Chooses what runs an original IR, which may be a file or an object."""

from __future__ import annotations

from mo.front.common.origin import Origin
from mo.front.common.runner import Rewired, Runner
from mo.front.ir.in_memory import is_openvino_model
from mo.front.ir.runner import OpenVinoRunner, ir_runner


def runner(origin: Origin, rewired: Rewired) -> Runner:
    if (model := origin.object) is None:
        return ir_runner(origin, rewired)
    return OpenVinoRunner(model if is_openvino_model(model) else model.to_openvino(), resizes=True)
