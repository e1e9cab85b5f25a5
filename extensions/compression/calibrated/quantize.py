"""`--quantize int8`: weights and activations in 8 bits, from samples of the inputs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mo.error import Error
from mo.front.common.runner import Tensors
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.middle.compression import Compression
from mo.middle.driver import announce
from mo.options import Options
from mo.utils.extras import require

from ..choices import judged_tensors, note_choices
from ..int8 import to_int8
from ..own_text import LanguageModel
from ..samples import read_samples, split
from ..tied_table import evened
from ..weights import Weight
from ..weights import install as install_weight
from .costs import choose
from .groups import Group, install, make_groups
from .layers import Layers, find_layers, is_transformer
from .proposal import propose
from .smoothing import can_be_smoothed, smoothing_factors
from .survey import survey
from .trials import Values, error_of, running, trial, watch

_TOLERANCE = 0.25
_SAMPLES_TO_VERIFY_ON = 4


def quantize(graph: Graph, options: Options) -> Compression:
    require("quantize")
    layers, model = _layers_to_quantize(graph), LanguageModel.of(graph)
    seen, held_out = split(read_samples(options.calibration_data, graph, model.completed if model else dict))
    feeds, to_judge = _in_order(graph, seen), _in_order(graph, held_out or seen)
    judged, as_transformer = judged_tensors(graph, layers.narrow), is_transformer(graph)
    done = Compression(_TOLERANCE, left_wide=layers.wide, samples=(held_out or seen)[:_SAMPLES_TO_VERIFY_ON])
    note_choices(done, graph, layers.narrow)

    smoothable = list(filter(can_be_smoothed, layers.narrow)) if as_transformer else []
    peaked = list(dict.fromkeys(layer.inputs[0] for layer in smoothable))
    known = survey(graph, layers.narrow, judged, peaked, feeds, to_judge)
    factors = smoothing_factors(smoothable, known.peaks)
    groups = make_groups(propose(graph, layers.narrow, factors, feeds, as_transformer), factors)
    work = {group: sum(known.work[layer] for layer in group.codes) for group in groups}
    groups, reasons = choose(graph, work, judged, feeds)
    narrow = {layer for group in groups if group.quantizers for layer in group.codes}
    wide = (layer for layer in layers.narrow if layer not in narrow)
    done.left_wide |= {layer.name: reasons.get(layer, "NNCF gives it no quantizer") for layer in wide}

    if judged:
        error = _loss(graph, layers.tables, groups, judged, to_judge, known.answers)
        origin = "samples held out" if held_out else "the samples, too few to hold any out"
        place = ", before the outputs are chosen" * bool(done.chosen_outputs)
        done.loss = f"error {error:.1%} from the float model{place}, on {origin}"
    weights_only = sum(len(group.codes) for group in groups) - len(narrow) + _install_tables(layers.tables)
    done.counts += Counter({"int8 with their activations": len(narrow), "int8": weights_only})
    install(graph, groups)
    return done


def _layers_to_quantize(graph: Graph) -> Layers:
    if any(part.of_type("FakeQuantize") for part in graph.with_bodies()):
        raise Error("--quantize needs a float model, and this one is quantized already")
    layers = find_layers(graph)
    if not layers.narrow:
        reasons = "".join(f"; '{name}': {reason}" for name, reason in list(layers.wide.items())[:2])
        raise Error(f"--quantize finds no convolution or matrix product with float weights to quantize{reasons}")
    return layers


def _in_order(graph: Graph, feeds: Sequence[Tensors]) -> list[Values]:
    return [[feed[node.output.label] for node in graph.parameters] for feed in feeds]


def _install_tables(tables: Sequence[Weight]) -> int:
    """Returns how many could be rounded."""
    rounded = [(table, to_int8(table.constant, table.channel_axes)) for table in map(evened, tables)]
    for table, codes in rounded:
        if codes:
            install_weight(table, codes)
    return sum(codes is not None for _, codes in rounded)


def _loss(
    graph: Graph,
    tables: Sequence[Weight],
    groups: Sequence[Group],
    judged: Sequence[Tensor],
    feeds: Sequence[Values],
    answers: Sequence[Values],
) -> float:
    """The error of the IR as users will run it: at the default precision, with its f16 weights."""
    announce("measuring the loss")
    with trial(graph, keeps_storage=True):
        watch(graph, judged)
        _install_tables(tables)
        install(graph, groups)
        with running(graph, {}) as run:
            return error_of(list(map(run, feeds)), answers)
