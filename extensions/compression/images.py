"""Turns a folder of images into samples for a model's one input."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from mo.error import Error
from mo.front.boundary.frames import CHANNEL_COUNTS, YUV_FORMATS
from mo.graph.dim import Dim, hinted
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.options import Options
from mo.utils.extras import require

if TYPE_CHECKING:
    from PIL.Image import Image

_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
_TO_YUV = np.array([[0.257, -0.148, 0.439], [0.504, -0.291, -0.368], [0.098, 0.439, -0.071]])  # BT.601
_MOST_IMAGES = 300
_LONGEST_SIDE = 1024  # for --resize: all samples are in memory at once, and a camera's photograph takes 36 MB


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
    axis, color = _channels(x, options)
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES and path.name[0] != ".")
    if not files:
        raise Error(f"'{folder}' holds no image")
    batch, height, width = (size for at, size in enumerate(sizes) if at != axis)
    images = (_opened(path, bool(options.resize)) for path in files[:: -(-len(files) // _MOST_IMAGES)])
    frames = (_frame(image, color, width, height) for image in images)
    return [np.moveaxis(frame[None], 3, axis).repeat(batch if isinstance(batch, int) else 1, 0) for frame in frames]


def _channels(x: Tensor, options: Options) -> tuple[int, str]:
    """Their axis and their format."""
    stated = [*options.color_format.values()][-1:]
    for color in stated or ("BGR" if options.reverse_input_channels else "RGB", "GRAY"):
        for axis in (1, 3):
            if hinted(x.dims[axis]) == CHANNEL_COUNTS[color]:
                return axis, color
    raise Error(f"no axis of '{x.label}' {x.signature} has 1 or 3 channels; give its shape with --input")


def _frame(image: Image, color: str, width: Dim, height: Dim) -> Array:
    if color == "GRAY":
        return _pixels(image, "L", width, height)
    if color in YUV_FORMATS:
        return _as_yuv(_pixels(image, "RGB", width, height // 3 * 2), color)
    return _pixels(image, "RGBA"[: len(color)], width, height)[..., ["RGBA".index(letter) for letter in color]]


def _as_yuv(rgb: Array, color: str) -> Array:
    """An odd side repeats its last pixels."""
    rgb = np.pad(rgb, [(0, rgb.shape[0] % 2), (0, rgb.shape[1] % 2), (0, 0)], "edge")
    yuv = (rgb @ _TO_YUV + [16, 128, 128]).round().astype(np.uint8)
    chroma = yuv[::2, ::2, 1:] if color == "NV12" else yuv[::2, ::2, 1:].transpose(2, 0, 1)
    return np.concatenate([yuv[..., 0].ravel(), chroma.ravel()]).reshape(-1, rgb.shape[1], 1)


def _opened(path: Path, may_shrink: bool) -> Image:
    require("quantize", "a folder of images", "PIL")
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            if opened.mode.startswith(("I", "F")):  # no file says how many of its 16 or 32 bits are in use
                raise Error(f"'{path}' has more than 8 bits to a channel; give the samples as an .npz file instead")
            image = ImageOps.exif_transpose(opened).convert("RGB")
    except (OSError, Image.DecompressionBombError) as error:
        raise Error(f"cannot read '{path}': {error}") from error
    if may_shrink:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return image


def _pixels(image: Image, mode: str, *wanted: Dim) -> Array:
    from PIL.Image import Resampling

    width, height = (size if isinstance(size, int) else own for size, own in zip(wanted, image.size, strict=True))
    return np.atleast_3d(np.asarray(image.convert(mode).resize((width, height), Resampling.BILINEAR)))
