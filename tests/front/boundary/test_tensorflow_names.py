"""TensorFlow's spellings, on a graph in text form."""

import numpy as np
import pytest

from tests.front.boundary.running import refused, runnable, shapes
from tests.oracles import assert_same, noise

GRAPH = b"""
node { name: "image" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "shape" value { shape { dim { size: 1 } dim { size: 2 } dim { size: 2 } dim { size: 3 } } } } }
node { name: "training" op: "Placeholder" attr { key: "dtype" value { type: DT_BOOL } }
       attr { key: "shape" value { shape { } } } }
node { name: "net/neg" op: "Neg" input: "image" }
node { name: "net/exp" op: "Exp" input: "net/neg" }
node { name: "pick" op: "SelectV2" input: "training" input: "image" input: "net/exp" }
node { name: "sizes" op: "Const" attr { key: "dtype" value { type: DT_INT32 } }
       attr { key: "value" value { tensor { dtype: DT_INT32 tensor_shape { dim { size: 2 } } int_val: [1, -1] } } } }
node { name: "out" op: "Reshape" input: "pick" input: "sizes" }
"""
X = noise(1, 2, 2, 3)


@pytest.mark.parametrize(("typed", "name"), [(None, "image:0"), ("image", "image"), ("image:0", "image:0")])
@pytest.mark.parametrize("output", ["net/exp", "net/exp:0", "2:pick"])
def test_an_input_is_named_as_typed_and_an_output_by_its_tensor(typed, name, output):
    ir = runnable(GRAPH, input=typed, output=output)
    assert [port.names for port in ir.inputs] == [{name}]
    assert_same(ir(X)["net/exp:0"], np.exp(-X))


def test_a_node_in_input_means_its_output():
    ir = runnable(GRAPH, input="net/neg", output="net/exp")
    assert shapes(ir.inputs) == [("net/neg", "[1,2,2,3]")]
    assert_same(ir(X)[0], np.exp(X))


@pytest.mark.parametrize("name", ["image", "image:0"])
def test_freezing_batch_and_preprocessing_take_either_spelling(name):
    ir = runnable(
        GRAPH,
        freeze_placeholder_with_value="training->False",
        batch=3,
        mean_values=f"{name}[1,2,3]",
        layout=f"{name}(nhwc->nchw),out(nc)",
    )
    x = noise(3, 2, 2, 3)
    assert_same(ir(x.transpose(0, 3, 1, 2))["out:0"], np.exp(np.float32([1, 2, 3]) - x).reshape(3, 12))


def test_a_mistyped_node_gets_the_nearest():
    refused(GRAPH, "did you mean 'net/exp'", output="exp")
