"""Colour conversion and resizing, done in numpy on [..., height, width, channels]."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import reduce

import numpy as np

from mo.front.boundary.frames import USUAL_FILL, Frames
from mo.graph.types import U8, Array

# BT.601 in limited range: what Y - 16, U - 128 and V - 128 add to R, G and B.
_FROM_YUV = np.array([[1.164, 1.164, 1.164], [0, -0.391, 2.018], [1.596, -0.813, 0]])
_GRAY = np.array([[0.299], [0.587], [0.114]])


def as_image(value: Array, frames: Frames) -> tuple[Array, list[Array]]:
    """The image for a frame whose axes are in the model's order, and a letterbox's scale and offsets."""
    has_channels, placement = frames.channel_axis is not None, list[Array]()
    axes = [*frames.axes, value.ndim if frames.channel_axis is None else frames.channel_axis]
    pixels = np.moveaxis(value if has_channels else value[..., None], axes, (-3, -2, -1))
    if frames.is_yuv:
        pixels = _decoded(pixels, frames)
    if frames.mode == "letterbox":
        pixels, *placement = _letterboxed(pixels, frames.sizes, USUAL_FILL if frames.fill is None else frames.fill)
    elif frames.mode:
        pixels = _resized(pixels, frames.sizes, frames.mode)
    if frames.color and not frames.is_yuv:
        pixels = _recolored(pixels, frames.color, frames.channels)
    image = np.moveaxis(pixels, (-3, -2, -1), axes)
    return image if has_channels else image[..., 0], placement


def _decoded(frame: Array, frames: Frames) -> Array:
    *batch, rows, width, _ = frame.shape
    if rows % 3 or width % 2:
        raise ValueError(f"{frames.color} frames have rows in threes and an even width, not {rows} by {width}")
    height = rows // 3 * 2
    luma, chroma = frame[..., :height, :, :], frame[..., height:, :, :]
    if frames.channels == 1:
        return luma
    if frames.color == "NV12":
        chroma = chroma.reshape(*batch, height // 2, width // 2, 2)
    else:
        chroma = np.moveaxis(chroma.reshape(*batch, 2, height // 2, width // 2), -3, -1)
    yuv = np.concatenate([luma, chroma.repeat(2, -3).repeat(2, -2)], -1)
    rgb = ((yuv - np.array([16.0, 128, 128])) @ _FROM_YUV).clip(0, 255)
    return rgb.round().astype(U8) if frame.dtype == U8 else rgb


def _recolored(pixels: Array, color: str, channels: int) -> Array:
    if color == "GRAY":
        return pixels.repeat(channels, -1)
    rgb = pixels[..., [color.index(letter) for letter in "RGB"]]
    return rgb if channels == 3 else rgb @ _GRAY


def _letterboxed(pixels: Array, sizes: tuple[int, int], fill: float) -> tuple[Array, Array, Array]:
    old = pixels.shape[-3:-1]
    scale = min(map(Fraction, sizes, old))
    height, width = (max(round(size * scale), 1) for size in old)
    top, left = (sizes[0] - height) // 2, (sizes[1] - width) // 2
    image = np.full((*pixels.shape[:-3], *sizes, pixels.shape[-1]), float(fill))
    image[..., top : top + height, left : left + width, :] = _resized(pixels, (height, width), "linear")
    return image, np.array([float(scale)], np.float32), np.array([left, top], np.float32)


def _resized(pixels: Array, sizes: tuple[int, int], mode: str) -> Array:
    image = pixels
    for axis, new in zip((-2, -3), sizes[::-1], strict=True):
        old = image.shape[axis]
        if mode == "nearest":
            image = image.take(np.arange(new) * old // new, axis)
        else:
            taps, weights = _filter(old, new, mode)
            shares = weights.reshape(*weights.shape, *[1] * (-1 - axis))
            image = reduce(np.add, (image.take(at, axis, mode="clip") * shares[k] for k, at in enumerate(taps)))
        if mode.endswith("pillow") and pixels.dtype == U8:
            image = np.floor(image.clip(0, 255) + 0.5)
    return image.clip(0, 255) if mode == "cubic" and pixels.dtype == U8 else image


def _filter(old: int, new: int, mode: str) -> tuple[Array, Array]:
    """The old pixels that each new one reads, and their weights: both [taps, new].

    Pillow widens its filter to shrink, and leaves out what lies beyond the edge. OpenCV repeats the edge.
    """
    is_pillow = mode.endswith("pillow")
    centres, width = (np.arange(new) + 0.5) * old / new - 0.5, max(old / new, 1) if is_pillow else 1
    reach = math.ceil(2 * width)
    taps = np.floor(centres).astype(int) + np.arange(1 - reach, 1 + reach)[:, None]
    distance = abs(taps - centres) / width
    weights = _cubic(distance, -0.5 if is_pillow else -0.75) if "cubic" in mode else np.maximum(1 - distance, 0)
    if is_pillow:
        weights *= (taps >= 0) & (taps < old)
    return taps, weights / weights.sum(0)


def _cubic(distance: Array, slope: float) -> Array:
    near = (distance - 1) * ((slope + 2) * distance**2 - distance - 1)
    return np.where(distance <= 1, near, slope * (distance - 1) * np.minimum(distance - 2, 0) ** 2)
