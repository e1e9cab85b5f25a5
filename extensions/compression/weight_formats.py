"""`--weight_format`: stores weights in 8 or 4 bits. The runtime still computes in floats."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from mo.error import Error
from mo.front.common.runner import Tensors
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.graph.weights import copy_out, load, release
from mo.middle.compression import Compression
from mo.middle.driver import announce, run_passes
from mo.options import Options
from mo.utils.extras import require

from ..middle.quantization_lowering import lower_quantization
from .bits import group_sizes
from .choices import note_choices
from .int4 import Feedback, round_plainly
from .int8 import noise_and_power, table_to_int8, to_int8
from .losses import answers, divergence, relative_error
from .moments import moments_by_part
from .own_text import LanguageModel
from .running import as_openvino, core
from .samples import read_samples, split
from .tied_table import evened
from .weights import Codes, Weight, as_f32, find_weights, install

_TOLERANCES = {"int8": 0.15, "int4": 0.75}
_MOST_THREADS = 4


def compress_weights(graph: Graph, options: Options) -> Compression:
    assert options.weight_format
    weights, left_wide = find_weights(graph)
    done = Compression(_TOLERANCES[options.weight_format], left_wide=left_wide)
    readers = {port.node for weight in weights for port in weight.ports}
    note_choices(done, graph, [node for node in graph.ordered() if node in readers or node.bodies])
    sizes = group_sizes(graph, weights, options.group_size, done) if options.weight_format == "int4" else {}
    by_groups = [weight for weight in weights if weight.name in sizes]
    errors = list[tuple[float, float]]()
    narrow, measure = dict[str, Codes](), None
    if options.plain_rounding:
        for weight in _announced(by_groups, "int4"):
            narrow[weight.name] = round_plainly(matrix := _matrix(weight), sizes[weight.name])
            errors.append(noise_and_power(matrix.T, narrow[weight.name]))
    elif by_groups or options.calibration_data is not None:
        feeds, measure = _calibration(graph, options)
        narrow = _rounded_with_feedback(graph, by_groups, sizes, feeds)
    for weight in by_groups:
        install(weight, narrow[weight.name])
        for product in weight.read_by("MatMul"):
            product["transpose_b"] = True
        done.counts["int4"] += 1
    errors += _install_int8([weight for weight in weights if weight.name not in sizes], done)
    run_passes(graph, graph.stage, [lower_quantization])
    if measure:
        done.loss = measure()
    elif power := sum(power for _, power in errors):
        error = math.sqrt(sum(noise for noise, _ in errors) / power)
        done.loss = f"the weights differ by {error:.2%}; --verify measures what that does to the answers"
    return done


def _announced(weights: Sequence[Weight], form: str) -> Iterator[Weight]:
    for place, weight in enumerate(weights, 1):
        announce(f"rounding to {form}, weight {place} of {len(weights)}")
        yield weight


def _install_int8(weights: Sequence[Weight], done: Compression) -> list[tuple[float, float]]:
    """Returns the noise and the power of each."""
    errors = []
    for weight in _announced(weights, "int8"):
        stored = evened(weight)
        needs_groups = stored is weight and weight.read_by("Gather") and weight.read_by("MatMul")
        narrow = table_to_int8(stored.constant) if needs_groups else to_int8(stored.constant, stored.channel_axes)
        if narrow is None:
            done.left_wide[weight.name] = "holds NaN or infinity"
            continue
        install(stored, narrow)
        done.counts["int8"] += 1
        errors.append(noise_and_power(stored.constant, narrow))
    return errors


def _matrix(weight: Weight) -> Array:
    """As [inputs, outputs]."""
    values = load(weight.constant)
    matrix = as_f32(copy_out(values.T if weight.channel_axes == (0,) else values))
    release(weight.constant)
    if not np.isfinite(matrix).all():
        raise Error(f"the weight '{weight.name}' holds NaN or infinity")
    return matrix


def _calibration(graph: Graph, options: Options) -> tuple[list[Tensors], Callable[[], str]]:
    """The feeds to calibrate on, and what measures the loss once the graph has changed."""
    require("quantize", "--weight_format int4", "openvino")
    model, is_own = LanguageModel.of(graph), options.calibration_data is None
    if not is_own:
        feeds, held_out = split(read_samples(options.calibration_data, graph, model.completed if model else dict))
    elif reason := model.why_mute() if model else "it is not a decoder of text with a cache":
        advice = "give --calibration_data, or ask for --plain_rounding"
        raise Error(f"int4 is calibrated on samples, and the model cannot write its own, since {reason}: {advice}")
    announce("loading the float model")
    with as_openvino(graph) as loaded:
        request = core().compile_model(loaded, "CPU").create_infer_request()
        if is_own and model:
            feeds, held_out = model.sample(request)
        judged = held_out or feeds[:1]
        outputs = 1 if model else len(graph.results) - len(graph.graph.get("added_outputs", ()))
        wanted = answers(request, judged, outputs)
    origin = "its own text" if is_own else "samples"
    origin = f"{origin} held out" if held_out else "a sample that it was calibrated on"

    def measure() -> str:
        announce("measuring the loss")
        with as_openvino(graph) as narrow:
            got = answers(core().compile_model(narrow, "CPU").create_infer_request(), judged, outputs)
        if model:
            return f"KL divergence {divergence(got, wanted):.3f} from the float model, on {origin}"
        if math.isnan(error := relative_error(got, wanted)):
            return "the loss is unknown, since no output holds floats to compare"
        return f"error {error:.1%} from the float model, on {origin}"

    return feeds, measure


def _rounded_with_feedback(
    graph: Graph, weights: Sequence[Weight], sizes: dict[str, int], feeds: Sequence[Tensors]
) -> dict[str, Codes]:
    """A weight that several layers share is rounded for the inputs of the first."""
    readers: dict[Tensor, list[Weight]] = {}
    for weight in weights:
        readers.setdefault(weight.ports[0].node.inputs[0], []).append(weight)
    narrow: dict[str, Codes] = {}

    def round_for(x: Tensor, moments: Array) -> None:
        if not np.isfinite(moments).all():
            raise Error(f"the samples make '{x.label}' NaN or infinite")
        feedback = Feedback(moments)
        narrow.update({weight.name: feedback.round(_matrix(weight), sizes[weight.name]) for weight in readers[x]})

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        for part in moments_by_part(graph, {x: own[0].width for x, own in readers.items()}, feeds):
            announce(f"rounding to int4, weight {len(narrow) + 1} of {len(weights)}")
            list(threads.map(round_for, part, part.values()))
    return narrow
