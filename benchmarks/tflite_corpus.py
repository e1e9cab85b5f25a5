"""Build TensorFlow Lite models, each with two feeds: tflite_corpus.py FOLDER [NAME ...]

Needs tensorflow-cpu, tf-keras of the same minor version, and ai-edge-litert.
Writes FOLDER/NAME/model.tflite, feed_N.npz and want_N.npz, which holds the interpreter's answers,
keyed by tensor name. Published models come out of their makers' wheels; the others have random weights.
"""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from corpora import files_in_wheel, folders_to_build
from keras import layers

Network = tuple[bytes, list[np.ndarray]]


def noise(*shape: int) -> np.ndarray:
    return np.random.standard_normal(shape).astype(np.float32)


def pictures(batch: int, height: int, width: int) -> np.ndarray:
    """Smooth blobs in 0..1. White noise would give nearly the same pooled features every time."""
    blobs = tf.image.resize(noise(batch, 5, 5, 3), (height, width), "bicubic").numpy()
    return np.clip(0.5 + 0.25 * blobs + 0.05 * noise(batch, height, width, 3), 0, 1)


def mediapipe(name: str, size: int) -> Network:
    (content,) = files_in_wheel("mediapipe==0.10.14", f"mediapipe/modules/{name}.tflite")
    return content, [pictures(1, size, size), pictures(1, size, size)]


def convert(model: Any, **settings: Any) -> bytes:
    converter = tf.lite.TFLiteConverter.from_keras_model(model)
    for key, value in settings.items():
        setattr(converter.target_spec if key.startswith("supported_") else converter, key, value)
    return converter.convert()


def backbone(name: str, size: int | None, **options: Any) -> Any:
    make = getattr(keras.applications, name)
    model = make(weights=None, input_shape=(size, size, 3), include_top=False, pooling="avg", **options)
    # One training step sets the statistics. The offset keeps rounding errors from doubling in each layer.
    for layer in model.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.0
            layer.beta.assign(1 + 0.2 * noise(*layer.beta.shape))
    model(pictures(8, 96, 96), training=True)
    return model


def classifier(name: str, settings: dict[str, Any], **options: Any) -> Network:
    return convert(backbone(name, None, **options), **settings), [pictures(1, 96, 96), pictures(2, 97, 160)]


def shallow() -> Any:
    """So few layers that rounding cannot build up, and one wrong scale shows."""
    image = keras.Input((96, 96, 3), name="image")
    x = layers.Conv2D(16, 3, 2, "same", activation="relu6", bias_initializer="random_normal")(image)
    x = layers.Concatenate()([x, layers.DepthwiseConv2D(3, padding="same", depth_multiplier=2)(x)])
    x = layers.Flatten()(layers.AveragePooling2D(7, padding="same")(x))
    return keras.Model(image, layers.Dense(32, "tanh")(x))


def integer(make: Callable[[], Any], boundary: type[np.integer]) -> Network:
    """Per-channel int8 weights and int8 activations, with integers at the boundary too."""
    content = convert(
        make(),
        **SHRINK,
        representative_dataset=lambda: ([pictures(1, 96, 96)] for _ in range(16)),
        supported_ops=[tf.lite.OpsSet.TFLITE_BUILTINS_INT8],
        inference_input_type=tf.as_dtype(boundary),
        inference_output_type=tf.as_dtype(boundary),
    )
    return content, [(255 * pictures(batch, 96, 96) + np.iinfo(boundary).min).astype(boundary) for batch in (1, 2)]


def fused_lstm() -> Network:
    """Only Keras 2 gives UNIDIRECTIONAL_SEQUENCE_LSTM, which keeps its state in variable tensors."""
    import tf_keras

    tf_keras.utils.set_random_seed(0)
    x = tf_keras.Input((20, 16), batch_size=1, name="x")
    hidden = tf_keras.layers.Bidirectional(tf_keras.layers.LSTM(32, return_sequences=True))(x)
    model = tf_keras.Model(x, tf_keras.layers.Dense(10)(tf_keras.layers.LSTM(48)(hidden)))
    with tempfile.TemporaryDirectory() as scratch:
        model.save(scratch)
        return tf.lite.TFLiteConverter.from_saved_model(scratch).convert(), [noise(1, 20, 16), noise(1, 20, 16)]


def looped_gru() -> Network:
    x = keras.Input((20, 16), batch_size=1, name="x")
    hidden = layers.GRU(32, return_sequences=True)(layers.Conv1D(24, 3, padding="causal", dilation_rate=2)(x))
    return convert(keras.Model(x, layers.Dense(10)(hidden))), [noise(1, 20, 16), noise(1, 20, 16)]


def transformer() -> Network:
    ids = keras.Input((None,), dtype="int32", name="ids")
    x = layers.Embedding(1000, 128)(ids)
    for _ in range(2):
        x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, 32)(x, x))
        x = layers.LayerNormalization()(x + layers.Dense(128)(layers.Dense(512, "gelu")(x)))
    feeds = [np.random.randint(0, 1000, shape, np.int32) for shape in ((1, 12), (3, 30))]
    return convert(keras.Model(ids, x)), feeds


def detector() -> Network:
    """A small SSD that ends in TFLite_Detection_PostProcess, as the Object Detection API's exports do."""
    options = {"max_detections": "i: 10", "max_classes_per_detection": "i: 1", "num_classes": "i: 3"}
    options |= {"nms_score_threshold": "f: 0.1", "nms_iou_threshold": "f: 0.5", "use_regular_nms": "b: false"}
    options |= {"y_scale": "f: 10", "x_scale": "f: 10", "h_scale": "f: 5", "w_scale": "f: 5"}
    attributes = " ".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in options.items())

    @tf.function(experimental_implements=f'name: "TFLite_Detection_PostProcess" {attributes}')
    def post_process(boxes: Any, scores: Any, anchors: Any) -> Any:
        return tuple(tf.constant(0.0) for _ in range(4))  # the converter replaces this body

    kernels = [noise(3, 3, a, b) / (9 * a) ** 0.5 for a, b in ((3, 16), (16, 32), (32, 64), (64, 8))]
    anchors = np.float32([[(y + 0.5) / 6, (x + 0.5) / 6, 0.6, 0.6] for y in range(6) for x in range(6)])

    @tf.function(input_signature=[tf.TensorSpec((1, 96, 96, 3), name="image")])
    def detect(image: Any) -> Any:
        x = 8 * image - 4
        for kernel in kernels[:-1]:
            x = tf.nn.relu6(tf.nn.conv2d(x, kernel, 2, "SAME"))
        cells = tf.reshape(tf.nn.conv2d(x, kernels[-1], 2, "SAME"), (1, 36, 8))
        return post_process(cells[..., :4], tf.sigmoid(cells[..., 4:]), tf.constant(anchors))

    with tempfile.TemporaryDirectory() as scratch:
        tf.saved_model.save(tf.Module(), scratch, detect)
        return tf.lite.TFLiteConverter.from_saved_model(scratch).convert(), [pictures(1, 96, 96), pictures(1, 96, 96)]


SHRINK = {"optimizations": [tf.lite.Optimize.DEFAULT]}
HALF = {**SHRINK, "supported_types": [tf.float16]}
NETWORKS: dict[str, Callable[[], Network]] = {
    "face-sparse-lite": partial(mediapipe, "face_detection/face_detection_full_range_sparse", 192),
    "selfie-lite": partial(mediapipe, "selfie_segmentation/selfie_segmentation", 256),
    "mobilenet-v3-lite": partial(classifier, "MobileNetV3Small", {}, include_preprocessing=False),
    "mobilenet-fp16-lite": partial(classifier, "MobileNet", HALF),
    "mobilenet-int8-lite": partial(integer, partial(backbone, "MobileNet", 96), np.int8),
    "resnet50-range-lite": partial(classifier, "ResNet50", SHRINK),
    "shallow-uint8-lite": partial(integer, shallow, np.uint8),
    "lstm-lite": fused_lstm,
    "gru-while-lite": looped_gru,
    "transformer-lite": transformer,
    "ssd-lite": detector,
}


def record(network: Network, folder: Path) -> None:
    content, feeds = network
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.tflite").write_bytes(content)
    for index, feed in reversed(list(enumerate(feeds))):  # feed_0.npz, which marks a finished model, comes last
        interpreter = Interpreter(model_content=content)  # a new one for each feed, so that states start at zero
        (source,) = interpreter.get_input_details()
        interpreter.resize_tensor_input(source["index"], feed.shape, strict=True)
        interpreter.allocate_tensors()
        interpreter.set_tensor(source["index"], feed)
        interpreter.invoke()
        want = {output["name"]: interpreter.get_tensor(output["index"]) for output in interpreter.get_output_details()}
        np.savez(folder / f"want_{index}.npz", **want)
        np.savez(folder / f"feed_{index}.npz", **{source["name"]: feed})


def build(networks: dict[str, Callable[[], Network]]) -> None:
    for folder in folders_to_build(networks):
        keras.backend.clear_session()
        keras.utils.set_random_seed(0)
        record(networks[folder.name](), folder)


if __name__ == "__main__":
    build(NETWORKS)
