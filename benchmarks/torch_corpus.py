"""Build torch.export archives, each with feeds of two shapes: torch_corpus.py FOLDER [NAME ...]

Needs torch (2.9 or later) and transformers. Writes FOLDER/NAME/model.pt2, feed_N.npz and
want_N.npz, which holds the eager module's own answers in order: under their keys if it returns
a mapping, else under 0, 1, ... A name ending in -core is decomposed to Core ATen.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from corpora import folders_to_build
from torch import Tensor, nn
from torch.nn import functional

Feed = dict[str, Tensor]
Network = tuple[nn.Module, list[Feed]]
Feeds = Callable[[], list[Feed]]


def text(vocabulary: int = 20000) -> list[Feed]:
    feeds = []
    for shape in (1, 16), (3, 40):
        mask = torch.ones(shape, dtype=torch.int64)
        mask[1:, -2:] = 0
        feeds.append({"input_ids": torch.randint(vocabulary, shape), "attention_mask": mask})
    return feeds


def noise(name: str, *shapes: tuple[int, ...]) -> Feeds:
    return lambda: [{name: torch.randn(shape)} for shape in shapes]


def images(first: tuple[int, int], second: tuple[int, int]) -> Feeds:
    return noise("pixel_values", (1, 3, *first), (2, 3, *second))


def shake(model: nn.Module) -> nn.Module:
    """Move the weights off the ones, zeros and tiny values that they start at, which would hide mistakes."""
    for name, value in model.state_dict().items():
        if name.endswith("running_var"):
            value.uniform_(0.5, 2)
        elif value.is_floating_point():
            value += torch.randn_like(value) * (value[0].numel() ** -0.5 if value.ndim > 1 else 0.2)
    return model


def pretrained(kind: str, repo: str, feeds: Feeds, **options: Any) -> Network:
    model = getattr(transformers, kind).from_pretrained(repo, **options).float()
    return model.get_encoder() if model.config.is_encoder_decoder else model, feeds()


def reduced(kind: str, feeds: Feeds, **config: Any) -> Network:
    make = getattr(transformers, kind)
    return shake(make(make.config_class(**config))), feeds()


class UNet(nn.Module):
    """Resizes, transposes convolutions and pads by amounts that depend on the input's size."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(self.block(a, b) for a, b in ((3, 16), (16, 32), (32, 64)))
        self.up = nn.ModuleList([self.block(96, 32), self.block(32, 16)])
        self.double_size, self.head = nn.ConvTranspose2d(32, 16, 2, 2), nn.Conv2d(16, 4, 1)

    @staticmethod
    def block(a: int, b: int) -> nn.Module:
        first = nn.Conv2d(a, b, 3, padding=1, padding_mode="reflect"), nn.GroupNorm(4, b), nn.SiLU(inplace=True)
        return nn.Sequential(*first, nn.Conv2d(b, b, 3, padding="same"), nn.BatchNorm2d(b), nn.LeakyReLU(0.1))

    def forward(self, image: Tensor) -> Tensor:
        top = self.down[0](image)
        middle = self.down[1](functional.max_pool2d(top, 2))
        x = self.down[2](functional.avg_pool2d(middle, 3, 2, 1, ceil_mode=True))
        x = functional.interpolate(x, size=middle.shape[2:], mode="bilinear", align_corners=True)
        x = self.double_size(self.up[0](torch.cat([middle, x], 1)))
        x = functional.pad(x, (0, top.shape[3] - x.shape[3], 0, top.shape[2] - x.shape[2]))
        return self.head(self.up[1](torch.cat([top, x], 1)))


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(40, 64, num_layers=2, batch_first=True, bidirectional=True)
        self.gru, self.head = nn.GRU(128, 32, batch_first=True), nn.Linear(32, 12)

    def forward(self, frames: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x, (hidden, cell) = self.lstm(frames)
        return self.head(self.gru(x)[0]).log_softmax(-1), hidden, cell


class Ranker(nn.Module):
    """Branches on its data, then takes topk and the reductions."""

    def __init__(self) -> None:
        super().__init__()
        self.layer = nn.TransformerEncoderLayer(64, 4, 128, batch_first=True)
        self.warm, self.cold = nn.Linear(64, 50), nn.Linear(64, 50)

    def forward(self, history: Tensor) -> tuple[Tensor, ...]:
        x = self.layer(history).mean(1)
        scores = torch.cond(history.sum() > 0, lambda x: self.warm(x).tanh(), lambda x: self.cold(x) * 2, (x,))
        return *scores.topk(5), scores.argmax(-1), scores.amax(1, keepdim=True) - scores.min(1, True).values


class Detector(nn.Module):
    """Writes through views, as YOLO's heads do, and keeps a number of boxes that depends on the data."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(nn.Conv2d(3, 16, 4, 4), nn.Hardswish(inplace=True), nn.Conv2d(16, 3 * 8, 3, 2, 1))
        self.register_buffer("anchors", torch.rand(3, 1, 1, 2) * 30, persistent=False)
        self.to(memory_format=torch.channels_last)

    def forward(self, image: Tensor) -> dict[str, Tensor]:
        y = self.body(image).unflatten(1, (3, 8)).permute(0, 1, 3, 4, 2).contiguous().sigmoid_()
        rows, columns = torch.meshgrid(torch.arange(y.shape[2]), torch.arange(y.shape[3]), indexing="ij")
        y[..., :2] = (y[..., :2] * 2 - 0.5 + torch.stack([columns, rows], -1)) * 8
        y[..., 2:4] *= self.anchors
        y[..., 0].clamp_(0, image.shape[3] - 8)
        y = y.flatten(0, 3)
        scores, labels = (y[:, 5:] * y[:, 4:5]).max(1)
        keep = scores > 0.52
        return {"boxes": y[keep, :4], "scores": scores[keep], "labels": labels[keep]}


def own(make: Callable[[], nn.Module], feeds: Feeds) -> Network:
    return shake(make()), feeds()


def both_signs() -> list[Feed]:
    return [{"history": torch.randn(1, 12, 64) + 0.5}, {"history": torch.randn(3, 30, 64) - 0.5}]


MINILM = partial(pretrained, "AutoModel", "sentence-transformers/all-MiniLM-L6-v2", text)
ANY_SIZE = images((224, 224), (161, 200))
LLAMA = {"vocab_size": 999, "hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 3, "use_cache": False}
NETWORKS: dict[str, Callable[[], Network]] = {
    "minilm-pt": MINILM,
    "minilm-core": MINILM,
    "resnet50-pt": partial(pretrained, "AutoModelForImageClassification", "microsoft/resnet-50", ANY_SIZE),
    "distilgpt2-pt": partial(pretrained, "AutoModelForCausalLM", "distilbert/distilgpt2", text, use_cache=False),
    "llama-pt": partial(
        reduced, "LlamaForCausalLM", partial(text, 999), num_attention_heads=4, num_key_value_heads=2, **LLAMA
    ),
    "segformer-pt": partial(reduced, "SegformerForSemanticSegmentation", ANY_SIZE, depths=[1] * 4, num_labels=8),
    "unet-pt": partial(own, UNet, noise("image", (1, 3, 64, 64), (2, 3, 45, 70))),
    "lstm-pt": partial(own, Tagger, noise("frames", (1, 5, 40), (3, 5, 40))),  # torch.export fixes the length
    "ranker-pt": partial(own, Ranker, both_signs),
    "detector-pt": partial(own, Detector, noise("image", (1, 3, 64, 64), (2, 3, 45, 70))),
}


def dynamic_shapes(feeds: list[Feed]) -> dict[str, dict[int, Any]]:
    """Every axis on which the feeds differ stays dynamic."""
    return {
        name: {axis: torch.export.Dim.DYNAMIC for axis, size in enumerate(value.shape) if size != other.shape[axis]}
        for (name, value), other in zip(feeds[0].items(), feeds[1].values(), strict=True)
    }


def named(result: Any) -> dict[str, np.ndarray]:
    if not isinstance(result, Mapping):
        result = dict(enumerate(result if isinstance(result, tuple) else [result]))
    return {str(name): value.detach().contiguous().numpy() for name, value in result.items()}


def save(network: Network, folder: Path) -> None:
    model, feeds = network
    program = torch.export.export(model.eval(), (), feeds[-1], dynamic_shapes=dynamic_shapes(feeds))
    folder.mkdir(parents=True, exist_ok=True)
    torch.export.save(program.run_decompositions() if folder.name.endswith("-core") else program, folder / "model.pt2")
    for index, feed in enumerate(feeds):
        np.savez(folder / f"want_{index}.npz", **named(model(**feed)))
        np.savez(folder / f"feed_{index}.npz", **named(feed))


def build(networks: dict[str, Callable[[], Network]]) -> None:
    for folder in folders_to_build(networks, "feed_1.npz"):
        torch.manual_seed(0)
        save(networks[folder.name](), folder)


if __name__ == "__main__":
    build(NETWORKS)
