"""Published models, at the default options."""

import numpy as np
import onnxruntime
import pytest

import mo
from tests.oracles import compile_ir

pytestmark = pytest.mark.downloads


def sentence(batch, length):
    mask = np.ones((batch, length), np.int64)
    mask[1:, -2:] = 0
    ids = np.random.default_rng(length).integers(1000, 20000, mask.shape)
    return {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(mask)}


@pytest.mark.parametrize(("file", "tolerance"), [("model.onnx", 2e-3), ("model_quantized.onnx", 0.1)])
def test_minilm_gives_its_answers_at_two_sizes(file, tolerance):
    from huggingface_hub import hf_hub_download

    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{file}")
    compiled, session = compile_ir(mo.convert_model(path)), onnxruntime.InferenceSession(path)
    for feed in (sentence(1, 16), sentence(3, 40)):
        (want,) = session.run(None, feed)
        assert np.abs(compiled(feed)[0] - want).max() <= tolerance * np.abs(want).max()
