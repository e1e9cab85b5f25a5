"""The plugin's faults where the last bits decide: suppression at a tie, and products of raw features."""

import numpy as np

from .faults import CORE, fault, fixed, given, ops

MARKED = """<net version="11"><layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,2" element_type="f32"/>
  <output><port id="0" precision="FP32"/></output></layer>
<layer id="1" name="op" type="{op}" version="opset1"><data transpose_a="false" transpose_b="false"/>
  <rt_info><attribute name="precise" version="0"/></rt_info>
  <input><port id="0"/><port id="1"/></input><output><port id="2" precision="FP32"/></output></layer>
<layer id="2" name="y" type="Result" version="opset1"><input><port id="0"/></input></layer>
</layers><edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="1" to-port="1"/>
<edge from-layer="1" from-port="2" to-layer="2" to-port="0"/>
</edges></net>"""


@fault("keep_overlaps_at_the_threshold")
def test_suppression_drops_an_overlap_at_the_threshold():
    boxes, scores = fixed([[[0.0, 0, 1, 1], [0, 0, 1, 2]]]), fixed([[[0.9, 0.8]]])
    limits = (ops.constant(limit) for limit in (np.int64(2), np.float32(0.5), np.float32(0)))
    return ops.non_max_suppression(boxes, scores, *limits), [[0, 0, 0], [0, 0, 1]]


def precise(op, x, constant):
    """A binary op with the `precise` mark, which only an IR can give it."""
    model = CORE.read_model(MARKED.format(op=op).encode())
    node = model.get_results()[0].input_value(0).get_node()
    node.set_arguments([x.output(0), ops.constant(np.float32(constant)).output(0)])
    node.validate_and_infer_types()
    return node


@fault("weigh_ones_by_the_bias", needs="bf16")
def test_a_product_with_a_bias_loses_its_mark():
    product = precise("MatMul", given([[2025.0, 2022.0]]), [[1, -1], [-1, 1]])
    return precise("Add", product, [[0.5, 0.25]]), [[3.5, -2.75]]
