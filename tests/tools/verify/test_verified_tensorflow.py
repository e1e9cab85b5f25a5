import sys

import pytest

import mo
from tests.oracles import noise
from tests.tools.models import wrong_tanh

TEXT_GRAPH = """
node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "shape" value { shape { dim { size: -1 } dim { size: 4 } } } } }
node { name: "y" op: "Tanh" input: "x" attr { key: "T" value { type: DT_FLOAT } } }
"""


@pytest.fixture(scope="module")
def frozen():
    import tensorflow

    tf = tensorflow.compat.v1
    with tf.Graph().as_default() as graph:
        image, gain = tf.placeholder("float32", [1, 6, 8, 3], "image"), tf.placeholder("float32", [], "gain")
        features = tf.nn.conv2d(image, noise(3, 3, 3, 4) / 5, [1] * 4, "SAME", name="conv")
        squashed = tf.tanh(features, "squash")
        shaken = tf.add(squashed * gain, squashed, "shake")
        tf.nn.softmax(tf.reshape(shaken, [1, -1]), name="scores")
    return graph.as_graph_def().SerializeToString()


@pytest.mark.tensorflow
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"input": "image[1,10,12,3],gain->2", "reverse_input_channels": True, "mean_values": "image[1,2,3]"},
        {"input": "conv", "output": "shake"},
        {"input": "0:squash[2,3,3,4]", "output": "squash"},
        {"batch": 3, "layout": "image(nhwc->nchw)"},
    ],
    ids=str,
)
def test_a_right_conversion_passes_and_a_wrong_pass_is_located(frozen, options):
    found = mo.verify(frozen, **options)
    assert (found.passed, found.oracle) == (True, "TensorFlow")
    assert mo.verify(frozen, extensions=[wrong_tanh(2)], **options).divergence.tensor.name == "squash:0"


@pytest.mark.tensorflow
def test_random_ops_share_their_draws():
    import tensorflow

    with tensorflow.Graph().as_default() as graph:
        x = tensorflow.compat.v1.placeholder("float32", [None, 4])
        tensorflow.add(x, tensorflow.random.normal(tensorflow.shape(x)))
    assert mo.verify(graph.as_graph_def().SerializeToString()).error < 1e-5


@pytest.mark.tensorflow
def test_a_graph_in_text_form():
    assert mo.verify(TEXT_GRAPH.encode(), input_model_is_text=True).passed


def test_without_tensorflow_one_line_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorflow", None)
    with pytest.raises(mo.Error, match="pip install tensorflow"):
        mo.verify(TEXT_GRAPH.encode(), input_model_is_text=True)
