"""Build TensorFlow SavedModels, each with feeds of two shapes: saved_model_corpus.py FOLDER [NAME ...]

Needs tensorflow-cpu, and tf-keras of the same minor version.
Writes FOLDER/NAME/model/, feed_N.npz and want_N.npz, which holds the answers of the reloaded model's
serving_default, keyed by that signature's names. The weights are random.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from corpora import folders_to_build
from keras import layers

Feed = dict[str, np.ndarray]
Recipe = Callable[[str], list[Feed]]


def noise(*shape: int) -> np.ndarray:
    return np.random.standard_normal(shape).astype(np.float32)


def tokens(*shape: int) -> np.ndarray:
    """Ids whose rows, after the first, end in padding."""
    ids = np.random.randint(1, 1000, shape, np.int32)
    ids[1:, -3:] = 0
    return ids


def weight(*shape: int) -> Any:
    """Every such variable is named "Variable", so only the checkpoint's keys tell them apart."""
    return tf.Variable(noise(*shape) / shape[0] ** 0.5)


def settle(model: Any) -> Any:
    """One training step sets the normalization statistics, without which activations vanish."""
    for layer in model.layers:
        if type(layer).__name__ == "BatchNormalization":
            layer.momentum = 0.0
            layer.beta.assign(1 + 0.2 * noise(*layer.beta.shape))
    model(noise(4, 96, 96, 3), training=True)
    return model


def images() -> list[Feed]:
    return [{"image": noise(1, 96, 96, 3)}, {"image": noise(2, 97, 160, 3)}]


def transformer(path: str) -> list[Feed]:
    """Named inputs and outputs. Dropout leaves its seeds among the variables."""
    ids, mask = keras.Input((None,), dtype="int32", name="ids"), keras.Input((None,), dtype="bool", name="mask")
    x = layers.Embedding(1000, 128)(ids)
    for _ in range(4):
        attention = layers.MultiHeadAttention(4, 32, dropout=0.1)
        x = layers.LayerNormalization()(x + attention(x, x, attention_mask=keras.ops.expand_dims(mask, 1)))
        x = layers.LayerNormalization()(x + layers.Dropout(0.1)(layers.Dense(128)(layers.Dense(512, "gelu")(x))))
    outputs = {"hidden": x, "logits": layers.Dense(5)(x[:, 0])}
    keras.Model({"ids": ids, "mask": mask}, outputs).export(path, verbose=False)
    return [{"ids": value, "mask": value > 0} for value in (tokens(1, 12), tokens(3, 30))]


def tagger(path: str) -> list[Feed]:
    """Masked recurrent layers, whose While bodies read variables."""
    ids = keras.Input((None,), dtype="int32", name="ids")
    x = layers.Embedding(1000, 32, "random_normal", mask_zero=True)(ids)
    x = layers.GRU(48)(layers.Bidirectional(layers.LSTM(32, return_sequences=True))(x))
    keras.Model(ids, layers.Dense(10)(x)).export(path, verbose=False)
    return [{"ids": tokens(1, 12)}, {"ids": tokens(3, 30)}]


def legacy_resnet(path: str) -> list[Feed]:
    """Keras 2's model.save: a function for each layer and mode, and the optimizer's slots in the checkpoint."""
    import tf_keras

    tf_keras.utils.set_random_seed(0)
    image = tf_keras.Input((None, None, 3), name="image")
    model = settle(tf_keras.applications.ResNet50(False, None, image, pooling="avg"))
    model.compile(tf_keras.optimizers.SGD(momentum=0.9), "mse")
    model.optimizer.build(model.trainable_variables)
    model.save(path)
    return images()


def signatures(path: str) -> list[Feed]:
    """serving_default, beside a signature that parses strings and one that assigns a variable."""
    module = tf.Module()
    module.encoder, module.decoder = weight(64, 16), weight(16, 64)
    rows = tf.TensorSpec((None, 64), name="x")

    def serve(x: Any) -> Any:
        code = tf.nn.relu(x @ module.encoder)
        return {"code": code, "copy": code @ module.decoder}

    def parse(text: Any) -> Any:
        return serve(tf.io.parse_example(text, {"x": tf.io.FixedLenFeature([64], tf.float32)})["x"])

    def decay(x: Any) -> Any:
        return {"encoder": module.encoder.assign(module.encoder * tf.reduce_mean(x))}

    table = {
        "decay": (decay, rows),
        "parse": (parse, tf.TensorSpec([None], tf.string)),
        "serving_default": (serve, rows),
    }
    tf.saved_model.save(module, path, {key: tf.function(f).get_concrete_function(x) for key, (f, x) in table.items()})
    return [{"x": noise(1, 64)}, {"x": noise(5, 64)}]


def sharded(path: str) -> list[Feed]:
    """Several data files, with one variable sliced across them, and one stored as bfloat16."""
    module = tf.Module()
    module.table, module.head = weight(1000, 256), tf.Variable(tf.cast(noise(256, 8), tf.bfloat16))

    @tf.function(input_signature=[tf.TensorSpec((None, None), tf.int32, "ids")])
    def score(ids: Any) -> Any:
        return {"scores": tf.reduce_sum(tf.gather(module.table, ids), 1) @ tf.cast(module.head, tf.float32)}

    policy = tf.train.experimental.MaxShardSizePolicy(400_000)
    tf.saved_model.save(module, path, score, tf.saved_model.SaveOptions(experimental_sharding_callback=policy))
    return [{"ids": tokens(1, 12)}, {"ids": tokens(3, 30)}]


def session(path: str) -> list[Feed]:
    """TF1: VariableV2 nodes in one flat graph, with its training ops and no object graph."""
    v1 = tf.compat.v1
    with tf.Graph().as_default(), v1.Session() as running:
        image = x = v1.placeholder(tf.float32, (None, None, None, 3), "pixels")
        for i, shape in enumerate(((3, 3, 3, 16), (3, 3, 16, 32))):
            kernel = v1.get_variable(f"conv{i}/kernel", initializer=0.1 * noise(*shape), use_resource=False)
            bias = v1.get_variable(f"conv{i}/bias", initializer=noise(shape[-1]), use_resource=False)
            x = tf.nn.max_pool2d(tf.nn.relu(tf.nn.conv2d(x, kernel, 1, "SAME") + bias), 2, 2, "SAME")
        logits = tf.reduce_mean(x, (1, 2))
        v1.train.AdamOptimizer().minimize(tf.reduce_sum(logits))
        running.run(v1.global_variables_initializer())
        v1.saved_model.simple_save(running, path, {"image": image}, {"logits": logits, "best": tf.argmax(logits, 1)})
    return images()


RECIPES: dict[str, Recipe] = {
    "transformer-saved": transformer,
    "lstm-saved": tagger,
    "resnet50-keras2-saved": legacy_resnet,
    "signatures-saved": signatures,
    "sharded-saved": sharded,
    "tf1-saved": session,
}


def record(recipe: Recipe, folder: Path) -> None:
    shutil.rmtree(folder / "model", ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    feeds = recipe(str(folder / "model"))
    model = tf.saved_model.load(folder / "model")
    for index, feed in reversed(list(enumerate(feeds))):  # feed_0.npz, which marks a finished model, comes last
        want = model.signatures["serving_default"](**{name: tf.constant(value) for name, value in feed.items()})
        np.savez(folder / f"want_{index}.npz", **{name: value.numpy() for name, value in want.items()})
        np.savez(folder / f"feed_{index}.npz", **feed)


def build(recipes: dict[str, Recipe]) -> None:
    for folder in folders_to_build(recipes):
        keras.backend.clear_session()
        keras.utils.set_random_seed(0)
        record(recipes[folder.name], folder)


if __name__ == "__main__":
    build(RECIPES)
