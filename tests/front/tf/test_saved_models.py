"""What TensorFlow itself saves, and its objects in memory, against TensorFlow."""

import inspect

import numpy as np
import pytest

import mo
from mo.error import Error
from mo.front.common.translators import catalog_of
from mo.front.common.wire import WireFile
from mo.front.tf.dialect import TfDialect
from mo.front.tf.front_end import FRONT_END
from mo.front.tf.layout import is_channels_last
from tests.front.tf.oracle import tf
from tests.front.tf.text import answers, names
from tests.oracles import assert_same, compile_ir, noise

pytestmark = pytest.mark.tensorflow
keras, v1 = tf.keras, tf.compat.v1
L = keras.layers
X = noise(3, 4)


def verified(model, **options):
    converted = mo.convert_model(model, compress_to_fp16=False, **options)
    found = mo.verify(model, converted)
    assert found.passed, found.verdict()
    return converted


class Net(tf.Module):
    """Its variables share one name, and are read in a loop and in a branch."""

    def __init__(self):
        self.first, self.second = tf.Variable(noise(4, 4)), tf.Variable(noise(4, 4, seed=1))
        self.calls, self.offset = tf.Variable(0), tf.constant(noise(4, 200))

    @tf.function(input_signature=[tf.TensorSpec([None, 4], name="x")], autograph=False)
    def __call__(self, x):
        self.calls.assign_add(1)
        _, hidden = tf.while_loop(lambda i, _: i < 3, lambda i, y: (i + 1, tf.tanh(y @ self.first)), (0, x))
        hidden = tf.nn.relu(hidden, name="hidden")
        return {"y": tf.cond(tf.size(x) > 8, lambda: hidden @ self.second, lambda: hidden) @ self.offset}

    @tf.function(input_signature=[tf.TensorSpec([4, 4], name="x")])
    def accumulate(self, x):
        self.first.assign_add(x)
        return self.first + 0


def test_a_module_saved_and_in_memory(tmp_path):
    net = Net()
    tf.saved_model.save(net, tmp_path, {"serving_default": net.__call__, "accumulate": net.accumulate})
    for model in (tmp_path, tf.saved_model.load(tmp_path), net, net.__call__, net.__call__.get_concrete_function()):
        converted = verified(model)
        assert names(converted) == (["x"], ["y"])
        assert_same(answers(converted, {"x": X})["y"], net(X)["y"].numpy(), 1e-4)
    for model, options in ((tmp_path, {}), (tf.saved_model.load(tmp_path), {"example_input": noise(4, 4)})):
        assert mo.convert_model(model, saved_model_signature="accumulate", **options).graph.of_type("Assign")
    assert not names(verified(tmp_path, output="StatefulPartitionedCall/hidden"))[1][0].startswith("y")
    verified(tmp_path, input="StatefulPartitionedCall/hidden[2,4],x[2,4]")


class Memory(tf.Module):
    """It writes in calls, in a loop and in a branch, to variables of a growing shape and of 64 bits too."""

    def __init__(self):
        self.total, self.calls = tf.Variable(noise(4)), tf.Variable(0, dtype=tf.int64)
        self.seen = tf.Variable(noise(1, 4), shape=[None, 4])

    @tf.function(autograph=False)
    def add(self, x):
        return self.total.assign_add(x)

    @tf.function(input_signature=[tf.TensorSpec([None, 4], name="x")], autograph=False)
    def __call__(self, x):
        before = self.total * 2
        first, second = self.add(x[0]), self.add(x[-1])
        tf.while_loop(lambda i: i < tf.shape(x)[0], lambda i: (self.add(x[i] / 2), [i + 1])[1], [0])
        tf.cond(
            self.calls.assign_add(1) % 2 == 0, lambda: self.total.scatter_nd_update([[1]], [7.0]) + 0, lambda: first
        )
        self.seen.assign(tf.concat([self.seen, x], 0))
        return {"y": before + first * second - self.total + tf.reduce_mean(self.seen, 0)}


def assert_same_in_turn(converted, model, feeds):
    request = compile_ir(converted).create_infer_request()
    for x in feeds:
        assert_same(request.infer([x])[0], tf.nest.flatten(model(x))[0].numpy(), 1e-4)


def test_variables_that_a_module_changes_are_states(tmp_path):
    tf.saved_model.save(memory := Memory(), tmp_path, memory.__call__)
    assert_same_in_turn(verified(tmp_path), Memory(), [X, -X[:2], X, X])
    assert_same_in_turn(verified(memory), Memory(), [X, -X[:2], X, X])


def test_a_stateful_recurrent_layer(tmp_path):
    model = keras.Sequential([keras.Input((3, 4), batch_size=1), L.LSTM(4, stateful=True)])
    model.export(tmp_path, input_signature=[tf.TensorSpec([1, 3, 4])])
    for given in (tmp_path, model):
        model.layers[0].reset_state()
        assert_same_in_turn(verified(given), model, [X[None], -X[None], X[None]])


def test_a_saved_model_without_a_signature(tmp_path):
    tf.saved_model.save(net := Net(), tmp_path, signatures={})
    with pytest.raises(Error, match="without a signature"):
        mo.convert_model(tmp_path)
    converted = mo.convert_model(tf.saved_model.load(tmp_path), example_input=X)
    assert_same(answers(converted, {"x": X})["y"], net(X)["y"].numpy(), 1e-4)


def test_variables_that_are_sliced_across_shards(tmp_path):
    module = tf.Module()
    module.wide, module.narrow = tf.Variable(noise(4, 9000)), tf.Variable(tf.cast(noise(9000, 3), tf.bfloat16))
    function = tf.function(lambda x: x @ module.wide @ tf.cast(module.narrow, tf.float32) / 100)
    policy = tf.train.experimental.MaxShardSizePolicy(20_000)
    options = tf.saved_model.SaveOptions(experimental_sharding_callback=policy)
    tf.saved_model.save(module, tmp_path, function.get_concrete_function(tf.TensorSpec([None, 4])), options)
    assert len(list(tmp_path.glob("variables/*"))) > 5
    verified(tmp_path)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("use_resource", [False, True])
def test_a_training_checkpoint_with_partitioned_variables(tmp_path, version, use_resource):
    with tf.Graph().as_default(), v1.Session() as session:
        parts = v1.fixed_size_partitioner(3, axis=1)
        weights = v1.get_variable("w", [4, 400], partitioner=parts, use_resource=use_resource)
        bias = v1.get_variable("b", [400], use_resource=use_resource)
        logits = tf.add(v1.placeholder(tf.float32, [None, 4], "x") @ tf.convert_to_tensor(weights), bias, "logits")
        v1.train.AdamOptimizer().minimize(tf.reduce_sum(logits, name="loss"))
        session.run(v1.global_variables_initializer())
        prefix = v1.train.Saver(write_version=version).save(session, str(tmp_path / "model.ckpt"))
        graph = session.graph.as_graph_def()
        want, live = session.run(logits, {"x:0": X}), verified(session, output="logits")
    assert names(mo.convert_model(prefix)) == (["x:0"], ["loss:0"])
    by_names = verified(graph, input_checkpoint=prefix, output="logits")
    for converted in (live, by_names, verified(f"{prefix}.meta", output="logits")):
        assert_same(answers(converted, {"x:0": X})["logits:0"], want)


def test_a_graph_with_the_checkpoint_apart(tmp_path):
    with tf.Graph().as_default() as graph, v1.Session() as session:
        batch = v1.data.make_one_shot_iterator(tf.data.Dataset.from_tensor_slices(X).batch(2)).get_next()
        tf.matmul(batch, v1.get_variable("w", [4, 5]), name="y")
        tf.io.write_graph(graph, str(tmp_path), "graph.pbtxt")
        session.run(v1.global_variables_initializer())
        prefix = v1.train.Saver().save(session, str(tmp_path / "model"), write_meta_graph=False)
    converted = verified(tmp_path / "graph.pbtxt", input_checkpoint=prefix)
    assert names(converted) == (["IteratorGetNext:0"], ["y:0"])


def tagger():
    ids, extra = keras.Input((None,), dtype="int32", name="ids"), keras.Input((4,), name="extra")
    x = L.GRU(4)(L.Embedding(9, 4, mask_zero=True)(ids))
    x = L.Dropout(0.5)(L.BatchNormalization()(x + extra))
    return keras.Model([ids, extra], [L.Dense(2, name="tag")(x), L.Dense(1, name="score")(x)])


def test_a_keras_model_in_memory_and_in_each_kind_of_file(tmp_path):
    model, feed = tagger(), {"ids": np.array([[1, 8, 0], [3, 2, 5], [4, 0, 0]], np.int32), "extra": X}
    model.save(archive := tmp_path / "m.keras")
    model.save(tmp_path / "unzipped", zipped=False)
    for given in (model, archive, archive.read_bytes(), tmp_path / "unzipped"):
        converted = mo.convert_model(given)
        assert names(converted) == (["ids", "extra"], ["tag", "score"])
        assert_same(answers(converted, feed)["tag"], model(list(feed.values()))[0].numpy(), 1e-4)
    verified(archive)


@pytest.mark.parametrize("save", [keras.Model.export, tf.saved_model.save], ids=["export", "tensorflow"])
def test_a_keras_model_as_a_saved_model(tmp_path, save):
    model = keras.Sequential([keras.Input((4,)), L.Dense(4), L.Dropout(0.5), L.BatchNormalization(), L.Dense(4)])
    save(model, str(tmp_path))
    converted = verified(tmp_path)
    assert_same(answers(converted, {names(converted)[0][0]: X})["output_0"], model(X).numpy())


class Subclassed(keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = L.Dense(2)

    def call(self, x):
        return self.dense(x["a"] - x["b"] if isinstance(x, dict) else x)


def test_keras_models_of_the_other_kinds(tmp_path):
    sequential = keras.Sequential([keras.Input((4,), name="x"), L.Dense(2, "relu")])
    sequential.save(tmp_path / "m.h5")
    with pytest.raises(Error, match="pass example_input"):
        mo.convert_model(subclassed := Subclassed())
    assert names(verified(Subclassed(), example_input={"a": X, "b": X}))[0] == ["a", "b"]
    assert len(names(verified(keras.Sequential([L.Dense(2)]), example_input=X))[0]) == 1
    subclassed(X)
    for given, model in ((sequential, sequential), (tmp_path / "m.h5", sequential), (subclassed, subclassed)):
        converted = mo.convert_model(given)
        (fed,), (result,) = names(converted)
        assert_same(answers(converted, {fed: X[:2]})[result], model(X[:2]).numpy())


def test_code_in_a_keras_file_is_not_run(tmp_path):
    model = keras.Sequential([keras.Input((4,)), L.Lambda(lambda x: x + 1)])
    for name in ("m.keras", "m.h5"):
        model.save(tmp_path / name)
        with pytest.raises(Error, match="safe mode"):
            mo.convert_model(tmp_path / name)


def test_the_inputs_of_a_function():
    def function():
        return tf.function(lambda x, y, scale=2: (x - y) * scale)

    (called := function())(X, X)
    for model, options in [
        (called, {}),
        (function(), {"example_input": (X, tf.TensorSpec([None, 4]))}),
        (function(), {"example_input": {"x": X, "y": X}}),
        (function(), {"input": "x[3,4],y[3,4]"}),
    ]:
        assert_same(answers(mo.convert_model(model, **options), {"x": X, "y": -X})["output_0"], X * 4)


def test_nested_results_are_named_by_their_keys():
    function = tf.function(lambda x: {"z": {"q": x + 1}, "a": (x + 2, x + 3), "none": None})
    got = answers(mo.convert_model(function, example_input=X), {"x": X * 0})
    assert {name: y[0, 0] for name, y in got.items()} == {"z/q": 1, "a/0": 2, "a/1": 3}


def test_translators_have_the_defaults_that_a_saved_model_leaves_out():
    """`align` is for other diagonals than the main one."""
    from tensorflow.python.framework import op_def_registry

    dialect, wrong = TfDialect(v1.GraphDef(), WireFile(np.empty(0, np.uint8)), None, ()), []
    for (_, op), (entry,) in catalog_of(FRONT_END.translators).entries.items():
        parameters, definition = inspect.signature(entry.function).parameters, op_def_registry.get(op)
        for attribute in definition.attr if definition else ():
            if attribute.HasField("default_value") and attribute.name in parameters.keys() - {"align"}:
                ours, theirs = parameters[attribute.name].default, dialect._value(attribute.default_value, "")
                if attribute.name == "data_format":
                    ours, theirs = is_channels_last(ours), is_channels_last(theirs)
                if attribute.type == "type" and ours == 0:  # it follows from the operands
                    continue
                if (list(ours) if isinstance(ours, tuple) else ours) != pytest.approx(theirs):
                    wrong.append((op, attribute.name, ours, theirs))
    assert wrong == []
