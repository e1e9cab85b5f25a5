"""Measures --resize and --color_format against OpenCV, Pillow and OpenVINO's PrePostProcessor.

frames.py pixels PHOTO       how far each mode's pixels are from OpenCV's and Pillow's, in levels of 255
frames.py speed              the time of preprocessing, before one small convolution
frames.py ocr MODEL          the boxes and the time of PP-OCRv4's text detector, as ONNX
frames.py detr MODEL PHOTOS  those of facebook/detr-resnet-50, as ONNX with the outputs logits and boxes

Times are the least CPU time of several runs on one thread, at the default precision, in milliseconds.
"""

import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnx
import onnx.parser
import onnxruntime
import openvino as ov
from openvino.preprocess import ColorFormat, PrePostProcessor, ResizeAlgorithm
from PIL import Image

import mo

FRAME_SIZES = ((640, 480), (1920, 1080))  # as all sizes here: the width, then the height
CAMERA = {"input": "{u8}", "layout": "nchw->nhwc"}
MEAN, SCALE = np.float32([123.675, 116.28, 103.53]), np.float32([58.395, 57.12, 57.375])
F32 = {"INFERENCE_PRECISION_HINT": "f32"}
MODES = {
    "linear": (cv2.INTER_LINEAR, Image.Resampling.BILINEAR, ResizeAlgorithm.RESIZE_LINEAR),
    "nearest": (cv2.INTER_NEAREST, Image.Resampling.NEAREST, ResizeAlgorithm.RESIZE_NEAREST),
    "cubic": (cv2.INTER_CUBIC, Image.Resampling.BICUBIC, ResizeAlgorithm.RESIZE_CUBIC),
    "linear_pillow": (cv2.INTER_LINEAR, Image.Resampling.BILINEAR, ResizeAlgorithm.RESIZE_BILINEAR_PILLOW),
    "cubic_pillow": (cv2.INTER_CUBIC, Image.Resampling.BICUBIC, ResizeAlgorithm.RESIZE_BICUBIC_PILLOW),
}
Size = tuple[int, int]


class Detector(NamedTuple):
    """`usual` resizes an RGB frame as the model's own code does. `boxes` reads the outputs, in fractions of a side."""

    path: str
    size: Size
    mode: str
    takes_bgr: bool
    usual: Callable[[np.ndarray, Size], np.ndarray]
    boxes: Callable[..., np.ndarray]


def convolution(weights: np.ndarray, stride: int = 1) -> onnx.ModelProto:
    text = f"g (float[1,3,H,W] x) => (y) {{ y = Conv<strides=[{stride},{stride}]>(x, w) }}"
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {text}')
    model.graph.initializer.append(onnx.numpy_helper.from_array(weights.astype(np.float32), "w"))
    return model


def converted(model: Any, size: Size, **options: Any) -> ov.Model:
    return mo.convert_model(model, input_shape=[1, 3, *size[::-1]], compress_to_fp16=False, **options).to_openvino()


def request(model: ov.Model, settings: dict[str, str] | None = None) -> ov.InferRequest:
    return ov.compile_model(model, "CPU", {"INFERENCE_NUM_THREADS": 1, **(settings or {})}).create_infer_request()


def by_opencv(rgb: np.ndarray, size: Size, mode: str = "linear") -> np.ndarray:
    return cv2.resize(rgb, size, interpolation=MODES[mode][0])


def by_pillow(rgb: np.ndarray, size: Size, mode: str = "linear") -> np.ndarray:
    return np.array(Image.fromarray(rgb).resize(size, MODES[mode][1]))


def letterboxed(rgb: np.ndarray, size: Size) -> np.ndarray:
    scale = min(size[0] / rgb.shape[1], size[1] / rgb.shape[0])
    width, height = round(rgb.shape[1] * scale), round(rgb.shape[0] * scale)
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    margins = (top, size[1] - height - top), (left, size[0] - width - left), (0, 0)
    return np.pad(by_opencv(rgb, (width, height)), margins, constant_values=114)


def gap(got: np.ndarray, want: np.ndarray) -> str:
    differences = abs(got[0].transpose(1, 2, 0) - np.atleast_3d(want))
    return f"{differences.mean():6.3f} /{differences.max():6.1f}"


def pixels(photo: str) -> None:
    """The mean and the largest difference. The last column compares the default precision with f32."""
    rgb, copy = np.array(Image.open(photo).convert("RGB")), convolution(np.eye(3)[..., None, None])
    rgb = np.ascontiguousarray(rgb[: len(rgb) // 2 * 2, : rgb.shape[1] // 2 * 2])
    print(f"{'':26}{'OpenCV':>14}{'Pillow':>16}{'own f32':>16}")
    for mode in (*MODES, "letterbox"):
        for size in (224, 224), (1333, 800):
            model = converted(copy, size, resize=mode, **CAMERA)
            exact, narrow = (request(model, settings).infer(rgb[None])[0] for settings in (F32, None))
            peers = (
                [by(rgb, size, mode) for by in (by_opencv, by_pillow)] if mode in MODES else [letterboxed(rgb, size)]
            )
            gaps = "  ".join(gap(exact, peer) for peer in peers)
            print(f"{mode:14}{size!s:12}{gaps:30}  {gap(narrow, exact[0].transpose(1, 2, 0))}")
    yuv = cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420)
    for color, frame in ("I420", yuv), ("NV12", as_nv12(yuv)):
        got = request(converted(copy, rgb.shape[1::-1], color_format=color), F32).infer(frame[None, ..., None])[0]
        print(f"{color:26}{gap(got, cv2.cvtColor(frame, getattr(cv2, f'COLOR_YUV2RGB_{color}')))}")


def as_nv12(i420: np.ndarray) -> np.ndarray:
    luma, chroma = np.split(i420, [len(i420) // 3 * 2])
    return np.concatenate([luma, chroma.reshape(2, -1).T.reshape(chroma.shape)])


def with_preprocessor(model: ov.Model, mode: str, color: str, takes_bgr: bool) -> Iterator[ov.Model]:
    """Converting to f32 before the resize, and after it."""
    for converts_first in (True, False):
        processor = PrePostProcessor(model.clone())
        fed = processor.input()
        fed.model().set_layout(ov.Layout("NCHW"))
        fed.tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC")).set_spatial_dynamic_shape()
        fed.tensor().set_color_format(ColorFormat.NV12_SINGLE_PLANE if color == "NV12" else ColorFormat.RGB)
        steps = fed.preprocess().convert_color(ColorFormat.BGR if takes_bgr else ColorFormat.RGB)
        if converts_first:
            steps.convert_element_type(ov.Type.f32)
        steps.resize(MODES[mode][2]).convert_element_type(ov.Type.f32).mean(MEAN.tolist()).scale(SCALE.tolist())
        yield processor.build()


def times(models: list[ov.Model], frames: list[np.ndarray], runs: int) -> np.ndarray:
    """By frame and model. The models take turns, so that a busy spell meets them all."""
    requests, least = [request(model) for model in models], np.full((len(frames), len(models)), np.inf)
    for row, frame in zip(least, frames, strict=True):
        for _ in range(runs):
            for at, own in enumerate(requests):
                own.set_input_tensor(ov.Tensor(frame[None], shared_memory=True))
                start = time.process_time()
                own.infer(share_outputs=True)
                row[at] = min(row[at], (time.process_time() - start) * 1e3)
    return least


def race(
    model: Any, size: Size, mode: str, color: str, frames: list[np.ndarray], runs: int, takes_bgr: bool
) -> ov.Model:
    """Print our times beside those of the faster PrePostProcessor, which gets our IR of the bare model."""
    steps = {"mean_values": MEAN, "scale_values": SCALE, "reverse_input_channels": takes_bgr}
    ours = converted(model, size, resize=mode, color_format=color, **steps, **CAMERA)
    found = times([ours, *with_preprocessor(converted(model, size), mode, color, takes_bgr)], frames, runs)
    for (width, height), (own, *peers) in zip(FRAME_SIZES, found, strict=True):
        label = f"{mode} {color} {width}x{height} to {size[0]}x{size[1]}"
        print(f"{label:42}mo {own:8.2f}   PrePostProcessor {min(peers):8.2f}   {min(peers) / own:.2f}x", flush=True)
    return ours


def speed() -> None:
    random = np.random.default_rng(0)
    model = convolution(random.standard_normal((16, 3, 3, 3)), stride=4)
    for mode, color in (*((mode, "RGB") for mode in MODES), ("linear", "NV12")):
        shapes = [(h * 3 // 2, w, 1) if color == "NV12" else (h, w, 3) for w, h in FRAME_SIZES]
        for size in (224, 224), (640, 640):
            race(model, size, mode, color, [random.integers(0, 256, shape, np.uint8) for shape in shapes], 9, False)


def detect(detector: Detector, frames: list[np.ndarray], runs: int) -> None:
    """How far each box of the usual preprocessing and onnxruntime is from our nearest, in pixels of the frame.

    `bare` is our IR at the default precision behind the usual preprocessing, which tells what that precision costs.
    """
    ours = race(detector.path, detector.size, detector.mode, "RGB", frames[:2], runs, detector.takes_bgr)
    session, bare = onnxruntime.InferenceSession(detector.path), converted(detector.path, detector.size)
    requests = {"f32": request(ours, F32), "default": request(ours), "bare": request(bare)}
    for frame in frames:
        image = (detector.usual(frame, detector.size)[..., :: -1 if detector.takes_bgr else 1] - MEAN) / SCALE
        image = np.ascontiguousarray(image.transpose(2, 0, 1))
        want = detector.boxes(*session.run(None, {session.get_inputs()[0].name: image[None]}))
        for label, own in requests.items():
            got = detector.boxes(*own.infer((image if label == "bare" else frame)[None]).values())
            shifts = abs((want[:, None] - got) * np.tile(frame.shape[1::-1], 2)).max(-1).min(-1, initial=np.inf)
            print(
                f"{frame.shape[:2]!s:13}{label:8} {len(got)} boxes for {len(want)}: {shifts.round(1).tolist()}",
                flush=True,
            )


def text_boxes(probabilities: np.ndarray) -> np.ndarray:
    corners = cv2.connectedComponentsWithStats((probabilities[0, 0] > 0.3).astype(np.uint8))[2][1:, :4]
    corners[:, 2:] += corners[:, :2]
    return corners / np.tile(probabilities.shape[:1:-1], 2)


def object_boxes(logits: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    odds = np.exp(logits[0] - logits[0].max(-1, keepdims=True))
    centres, sides = np.split(boxes[0, odds[:, :-1].max(-1) > 0.9 * odds.sum(-1)], 2, -1)
    return np.concatenate([centres - sides / 2, centres + sides / 2], -1)


def page(size: Size) -> np.ndarray:
    frame, zoom = np.full((*size[::-1], 3), (235, 225, 200), np.uint8), size[1] / 480
    for at, line in enumerate(("Platform 4", "Next train 10:42", "Mind the gap", "Way out", "Tickets and passes")):
        place = round((30 + 45 * at) * zoom), round((70 + 85 * at) * zoom)
        cv2.putText(
            frame, line, place, cv2.FONT_HERSHEY_SIMPLEX, 1.1 * zoom, (40 * at, 20, 90), round(2 * zoom), cv2.LINE_AA
        )
    return frame


def ocr(model: str) -> None:
    detect(Detector(model, (960, 544), "linear", True, by_opencv, text_boxes), list(map(page, FRAME_SIZES)), 15)


def detr(model: str, *photos: str) -> None:
    images = [np.array(Image.open(photo).convert("RGB")) for photo in photos]
    frames = [by_pillow(image, size, "cubic") for image in images for size in FRAME_SIZES]
    detect(Detector(model, (1066, 800), "linear_pillow", False, by_pillow, object_boxes), frames, 4)


if __name__ == "__main__":
    steps: dict[str, Callable[..., None]] = {step.__name__: step for step in (pixels, speed, ocr, detr)}
    if len(sys.argv) < 2 or sys.argv[1] not in steps:
        sys.exit(__doc__)
    steps[sys.argv[1]](*sys.argv[2:])
