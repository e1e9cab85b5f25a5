"""Converts tiny, randomly weighted models of many architectures, and compares them with the eager modules.

    python benchmarks/torch_architectures.py export FOLDER     # needs torch, transformers and timm
    python benchmarks/torch_architectures.py check FOLDER      # needs mo and openvino

Both take a regular expression for the models' names after the folder. `export` resumes where it stopped.
Each model is exported at one feed, and also runs on another, whose batch is 1. The sizes that differ are open.
"""

import re
import sys
import warnings
from pathlib import Path

from torch_cases import check_folder, save_case

BERT = {"vocab_size": 99, "hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 4, "intermediate_size": 48}
LLAMA = BERT | {"num_key_value_heads": 2, "use_cache": False, "pad_token_id": 0}
GPT = {"vocab_size": 99, "n_embd": 32, "n_layer": 1, "n_head": 4, "use_cache": False}
BART = {"vocab_size": 99, "d_model": 32, "use_cache": False, "pad_token_id": 1} | {
    f"{side}_{key}": value
    for side in ("encoder", "decoder")
    for key, value in {"layers": 1, "attention_heads": 4, "ffn_dim": 48}.items()
}
VIT = BERT | {"image_size": 32, "patch_size": 8}
WAV = BERT | {"conv_dim": (8, 8), "conv_stride": (4, 2), "conv_kernel": (6, 3), "num_conv_pos_embeddings": 8,
              "num_conv_pos_embedding_groups": 2}  # fmt: skip

# The shapes of the inputs in the two feeds.
TEXT = {"input_ids": [(3, 13), (1, 7)], "attention_mask": [(3, 13), (1, 7)]}
PAIR = TEXT | {"decoder_input_ids": [(3, 5), (1, 9)]}
IMAGE = {"pixel_values": [(2, 3, 32, 32), (1, 3, 32, 32)]}
ANY_IMAGE = {"pixel_values": [(2, 3, 64, 96), (1, 3, 96, 128)]}
SOUND = {"input_values": [(2, 400), (1, 333)]}

TRANSFORMERS = {
    "AlbertForMaskedLM": (BERT | {"embedding_size": 16}, TEXT),
    "RobertaForSequenceClassification": (BERT, TEXT),
    "DebertaV2Model": (BERT | {"relative_attention": True, "position_buckets": 8,
                               "pos_att_type": ["p2c", "c2p"]}, TEXT),
    "ConvBertModel": (BERT | {"embedding_size": 32}, TEXT),
    "MPNetModel": (BERT, TEXT),
    "RoFormerModel": (BERT, TEXT),
    "ModernBertModel": (BERT | {"num_hidden_layers": 2, "local_attention": 4, "pad_token_id": 0}, TEXT),
    "XLNetModel": ({"vocab_size": 99, "d_model": 32, "n_layer": 1, "n_head": 4, "d_inner": 48, "d_head": 8}, TEXT),
    "FNetModel": (BERT, {"input_ids": TEXT["input_ids"]}),
    "CLIPTextModel": (BERT, TEXT),
    "T5ForConditionalGeneration": (
        {"vocab_size": 99, "d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 1, "num_heads": 4, "use_cache": False},
        PAIR,
    ),
    "BartForConditionalGeneration": (BART, PAIR),
    "M2M100Model": (BART, PAIR),
    "WhisperModel": (
        BART | {"num_mel_bins": 8, "max_source_positions": 10},
        {"input_features": [(2, 8, 20), (1, 8, 20)], "decoder_input_ids": [(2, 5), (1, 9)]},
    ),
    "GPTJForCausalLM": (GPT | {"rotary_dim": 4}, TEXT),
    "GPTNeoXForCausalLM": (LLAMA, TEXT),
    "BloomForCausalLM": ({"vocab_size": 99, "hidden_size": 32, "n_layer": 1, "n_head": 4, "use_cache": False}, TEXT),
    "OPTForCausalLM": (LLAMA | {"ffn_dim": 48, "word_embed_proj_dim": 32}, TEXT),
    "FalconForCausalLM": (LLAMA, TEXT),
    "MistralForCausalLM": (LLAMA | {"sliding_window": 4}, TEXT),
    "MixtralForCausalLM": (LLAMA | {"num_local_experts": 4}, TEXT),
    "Qwen3ForCausalLM": (LLAMA | {"head_dim": 8}, TEXT),
    "Gemma2ForCausalLM": (LLAMA | {"head_dim": 8, "num_hidden_layers": 2, "sliding_window": 4}, TEXT),
    "Phi3ForCausalLM": (LLAMA, TEXT),
    "Llama4ForCausalLM": (LLAMA | {"head_dim": 8, "intermediate_size_mlp": 48, "num_local_experts": 2}, TEXT),
    "DeepseekV2ForCausalLM": (LLAMA | {"num_key_value_heads": 4, "kv_lora_rank": 8, "q_lora_rank": 8,
                                       "first_k_dense_replace": 1}, TEXT),
    "GptOssForCausalLM": (LLAMA | {"head_dim": 8, "num_local_experts": 4, "sliding_window": 4}, TEXT),
    "Mamba2ForCausalLM": (LLAMA | {"num_heads": 4, "head_dim": 16, "state_size": 4, "n_groups": 1, "chunk_size": 4},
                          {"input_ids": [(3, 7), (1, 7)]}),
    "RwkvForCausalLM": (LLAMA | {"num_hidden_layers": 2}, {"input_ids": [(3, 4), (1, 4)]}),
    "FunnelModel": ({"vocab_size": 99, "block_sizes": [1, 1], "d_model": 32, "n_head": 4, "d_head": 8, "d_inner": 48},
                    {"input_ids": [(2, 9), (1, 9)]}),
    "CanineModel": (BERT | {"num_hash_buckets": 64, "max_position_embeddings": 64}, {"input_ids": [(2, 16), (1, 16)]}),
    "MambaForCausalLM": (LLAMA | {"state_size": 4}, {"input_ids": [(3, 5), (1, 5)]}),
    "ViTForImageClassification": (VIT, IMAGE),
    "BeitModel": (VIT | {"use_relative_position_bias": True}, IMAGE),
    "Dinov2Model": (VIT, ANY_IMAGE),
    "YolosForObjectDetection": (VIT | {"image_size": [32, 32], "num_detection_tokens": 4,
                                       "num_hidden_layers": 2}, ANY_IMAGE),
    "SwinModel": ({"image_size": 32, "patch_size": 2, "embed_dim": 8, "depths": [2, 2], "num_heads": [2, 2],
                   "window_size": 4}, IMAGE),
    "ConvNextV2Model": ({"hidden_sizes": [8] * 4, "depths": [1] * 4}, ANY_IMAGE),
    "MobileNetV2Model": ({"depth_multiplier": 0.25}, {"pixel_values": [(2, 3, 65, 65), (1, 3, 65, 65)]}),
    "GLPNForDepthEstimation": ({"depths": [1] * 4, "hidden_sizes": [8, 16, 20, 32],
                                "decoder_hidden_size": 8}, ANY_IMAGE),
    "RTDetrForObjectDetection": (
        {"backbone_config": {"model_type": "rt_detr_resnet", "hidden_sizes": [16] * 4, "depths": [1] * 4,
                             "out_indices": [2, 3, 4]},
         "encoder_in_channels": [16] * 3, "encoder_hidden_dim": 32, "d_model": 32, "decoder_in_channels": [32] * 3,
         "decoder_layers": 1, "num_queries": 5},
        {"pixel_values": [(2, 3, 64, 64)] * 2},  # export fixes its batch
    ),
    "SamVisionModel": (VIT | {"num_hidden_layers": 2, "window_size": 3, "global_attn_indexes": [1]}, IMAGE),
    "SpeechT5HifiGan": ({"model_in_dim": 8, "upsample_initial_channel": 32}, {"spectrogram": [(2, 5, 8), (1, 7, 8)]}),
    "Wav2Vec2ConformerModel": (WAV, SOUND),
    "Wav2Vec2ForCTC": (WAV, SOUND),
    "WavLMModel": (WAV, SOUND),
}  # fmt: skip
# A name, and the side of its images with any further arguments.
TIMM = {
    "test_efficientnet_evos": (64, {}),
    "test_nfnet": (64, {}),
    "test_byobnet": (64, {}),
    "test_mambaout": (64, {}),
    "tf_mobilenetv3_small_minimal_100": (65, {}),
    "ghostnet_050": (64, {}),
    "resnest14d": (64, {}),
    "mobilevit_xxs": (64, {}),
    "edgenext_xx_small": (64, {"depths": (1, 2, 2, 2)}),
    "efficientvit_b0": (64, {}),
    "poolformer_s12": (64, {}),
    "xcit_nano_12_p16_224": (64, {"depth": 1}),
    "eva02_tiny_patch14_224": (56, {"img_size": 56, "depth": 1}),
    "coat_lite_tiny": (64, {"img_size": 64}),
    "volo_d1_224": (64, {"img_size": 64}),
    "eca_halonext26ts": (256, {}),
    "maxvit_pico_rw_256": (64, {"img_size": 64}),
}


def build(name):
    """The module, and the shapes of its inputs by their names."""
    if name in TIMM:
        import timm

        side, arguments = TIMM[name]
        return timm.create_model(name, num_classes=10, **arguments), {"x": [(2, 3, side, side), (1, 3, side, side)]}
    import transformers

    config, shapes = TRANSFORMERS[name]
    make = getattr(transformers, name)
    return make(make.config_class(**config)), shapes


def export(folder, pattern):
    import torch

    class ByPosition(torch.nn.Module):
        def __init__(self, model, names):
            super().__init__()
            self.model, self.names = model, names

        def forward(self, *inputs):
            return self.model(**dict(zip(self.names, inputs, strict=True)))

    def example(name, shape):
        if name == "attention_mask":
            return (torch.arange(shape[1]) < shape[1] - torch.arange(shape[0])[:, None]).long()
        return torch.randint(3, 99, shape) if name.endswith("ids") else torch.randn(shape)

    torch.set_num_threads(1)
    for name in (*TRANSFORMERS, *TIMM):
        if not re.search(pattern, name) or (folder / name).exists():
            continue
        (folder / name).mkdir(parents=True)
        torch.manual_seed(0)
        try:
            model, shapes = build(name)
            for key, value in model.state_dict().items():  # ones and zeros would hide mistakes
                if value.is_floating_point() and value.ndim <= 1:
                    value += 0.1 * (torch.rand_like(value) if "running_var" in key else torch.randn_like(value))
                elif value.is_floating_point():
                    value += 0.5 * torch.randn_like(value) * value[0].numel() ** -0.5
            feeds = [tuple(example(key, both[index]) for key, both in shapes.items()) for index in (0, 1)]
            save_case(folder / name / "model", ByPosition(model, list(shapes)).eval(), feeds, "open")
        except Exception as error:
            print(f"torch cannot export {name}: {str(error)[:300]}", flush=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    command, root, *chosen = sys.argv[1:] or sys.exit(__doc__)
    {"export": export, "check": check_folder}[command](Path(root), "".join(chosen))
