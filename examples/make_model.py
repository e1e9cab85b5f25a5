"""Write a small image classifier with random weights: python examples/make_model.py model.onnx"""

import sys

import numpy as np
import onnx
import onnx.parser

TEXT = """
<ir_version: 8, opset_import: ["": 17]>
classifier (float[batch, 3, height, width] image) => (float[batch, 10] logits) {
    filtered = Conv <pads = [1, 1, 1, 1]> (image, filters)
    normalized = BatchNormalization (filtered, scale, shift, mean, variance)
    active = Relu (normalized)
    pooled = GlobalAveragePool (active)
    features = Flatten (pooled)
    logits = Gemm <transB = 1> (features, weights, bias)
}
"""
SHAPES = {
    "filters": (128, 3, 3, 3),
    **dict.fromkeys(("scale", "shift", "mean", "variance"), (128,)),
    "weights": (10, 128),
    "bias": (10,),
}

if __name__ == "__main__":
    model, random = onnx.parser.parse_model(TEXT), np.random.default_rng(0)
    for name, shape in SHAPES.items():
        values = random.uniform(0.5, 1.5, shape) if name in ("scale", "variance") else random.normal(0, 0.1, shape)
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    onnx.save(model, sys.argv[1] if len(sys.argv) > 1 else "model.onnx")
