"""Turns a folder of images into samples for a model's one input."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mo.error import Error
from mo.front.boundary.frames import YUV_FORMATS
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.utils.extras import require

_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
_MODES = {1: "L", 3: "RGB", 4: "RGBA"}
_TO_YUV = np.array([[0.257, -0.148, 0.439], [0.504, -0.291, -0.368], [0.098, 0.439, -0.071]])  # BT.601
_MOST_IMAGES = 300


def read_images(folder: Path, inputs: Sequence[Tensor]) -> list[Array]:
    """Pixels from 0 to 255, as a program would feed them: in `--color_format`, or else BGR if they are reversed."""
    if len(inputs) != 1 or len(inputs[0].shape or ()) != 4:
        raise Error("a folder of images needs a model whose only input has 4 axes; give an .npz file instead")
    (x,) = inputs
    options, sizes = x.node.graph.graph["cmd_params"], [hinted(size) for size in x.dims]
    if is_float(x.dtype) and not (options.mean_values or options.scale_values or options.scale):
        raise Error(
            "say how the model wants its pixels with --mean_values and --scale_values, or --scale 1 if as 0..255"
        )
    color = next(iter(options.color_format.values()), "BGR" if options.reverse_input_channels else "RGB")
    axes = [axis for axis in (1, 3) if sizes[axis] in ((4,) if color.endswith("A") else (1, 3))]
    if not axes:
        raise Error(f"no axis of '{x.label}' {x.signature} has 1 or 3 channels; give its shape with --input")
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES and path.name[0] != ".")
    if not files:
        raise Error(f"'{folder}' holds no image")
    batch, (height, width) = sizes[0], [size for axis, size in enumerate(sizes) if axis not in (0, axes[0])]
    samples = []
    for path in files[:: -(-len(files) // _MOST_IMAGES)]:
        if color in YUV_FORMATS:
            pixels = _as_yuv(_pixels(path, "RGB", width, height // 3 * 2), color)
        else:
            pixels = _pixels(path, _MODES[int(sizes[axes[0]])], width, height)  # type: ignore[arg-type]
        if pixels.shape[-1] > 1:
            pixels = pixels[..., ["RGBA".index(letter) for letter in color]]
        pixels = np.moveaxis(pixels[None], 3, axes[0])
        samples.append(pixels.repeat(batch if isinstance(batch, int) else 1, 0))
    return samples


def _as_yuv(rgb: Array, color: str) -> Array:
    height, width = (size // 2 * 2 for size in rgb.shape[:2])
    yuv = (rgb[:height, :width] @ _TO_YUV + [16, 128, 128]).round().astype(np.uint8)
    chroma = yuv[::2, ::2, 1:] if color == "NV12" else yuv[::2, ::2, 1:].transpose(2, 0, 1)
    return np.concatenate([yuv[..., 0].ravel(), chroma.ravel()]).reshape(-1, width, 1)


def _pixels(path: Path, mode: str, *wanted: object) -> Array:
    require("quantize", "a folder of images", "PIL")
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            image = ImageOps.exif_transpose(opened).convert(mode)
    except (OSError, Image.DecompressionBombError) as error:
        raise Error(f"cannot read '{path}': {error}") from error
    width, height = (size if isinstance(size, int) else own for size, own in zip(wanted, image.size, strict=True))
    return np.atleast_3d(np.asarray(image.resize((width, height), Image.Resampling.BILINEAR)))
