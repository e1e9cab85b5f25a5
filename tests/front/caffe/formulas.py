"""What the forks' detection layers compute, box by box. BVLC Caffe lacks them."""

import itertools
import math

import numpy as np


def padded(rows, count, width):
    """OpenVINO's form: a row that begins with -1 follows the last, then zeros."""
    result = np.zeros((count, width), np.float32)
    result[: len(rows)] = np.reshape(rows, (-1, width))
    result[len(rows) :][:1, 0] = -1
    return result


def priors(grid, image, boxes, steps, offset, variance, clip):
    corners = []
    for row, column in np.ndindex(*grid):
        centre = np.array([(column + offset) * steps[1], (row + offset) * steps[0]])
        corners += [
            np.r_[centre - np.divide(box, 2), centre + np.divide(box, 2)] / np.tile(image[::-1], 2) for box in boxes
        ]
    corners = np.clip(corners, 0, 1) if clip else np.array(corners)
    return np.float32([[corners.ravel(), np.broadcast_to(variance, corners.shape).ravel()]])


def survivors(boxes, order, limit, extra=0):
    def area(box):
        return np.prod(np.maximum(box[2:] - box[:2] + extra, 0))

    kept = []
    for at in order:
        shared = [area(np.r_[np.maximum(boxes[at], boxes[k])[:2], np.minimum(boxes[at], boxes[k])[2:]]) for k in kept]
        if all(part <= limit * (area(boxes[at]) + area(boxes[k]) - part) for k, part in zip(kept, shared, strict=True)):
            kept.append(at)
    return kept


def decoded(corners, offsets, coding):
    sizes = corners[:, 2:] - corners[:, :2]
    if coding != "CENTER_SIZE":
        return corners + offsets * (np.tile(sizes, 2) if coding == "CORNER_SIZE" else 1)
    centres, halves = corners[:, :2] + sizes * (0.5 + offsets[:, :2]), sizes * np.exp(offsets[:, 2:]) / 2
    return np.c_[centres - halves, centres + halves]


def detections(offsets, scores, corners, coding, background, least, candidates, overlap, most):
    """`offsets` are [images, priors, 1 or classes, 4], with the variances applied."""
    rows = []
    for image, table in enumerate(scores):
        found = []
        for kind in set(range(table.shape[1])) - {background}:
            boxes = decoded(corners, offsets[image, :, kind % offsets.shape[2]], coding)
            order = [at for at in np.argsort(-table[:, kind]) if table[at, kind] > least][:candidates]
            found += [[image, kind, table[at, kind], *boxes[at]] for at in survivors(boxes, order, overlap)]
        rows += sorted(sorted(found, key=lambda row: -row[2])[:most], key=lambda row: (row[1], -row[2]))
    return rows


def proposals(scores, offsets, image, stride, ratios, scales, least, candidates, overlap, most):
    widths = [round(math.sqrt(256 / ratio)) for ratio in ratios]
    sizes = [
        np.array([w, round(w * ratio)]) * scale for w, ratio in zip(widths, ratios, strict=True) for scale in scales
    ]
    boxes, chances = [], []
    for (row, column), (at, size) in itertools.product(np.ndindex(scores.shape[2:]), enumerate(sizes)):
        corner = np.array([column, row]) * stride + 8 - size / 2
        box = decoded(np.r_[corner, corner + size][None], offsets[:, 4 * at : 4 * at + 4, row, column], "CENTER_SIZE")[
            0
        ]
        box = np.clip(box, 0, np.tile([image[1] - 1, image[0] - 1], 2))
        if min(box[2:] - box[:2] + 1) >= least * image[2]:
            boxes.append(box)
            chances.append(scores[0, len(sizes) + at, row, column])
    kept = survivors(boxes, np.argsort(chances)[::-1][:candidates], overlap, extra=1)[:most]
    return [[0, *boxes[at]] for at in kept], [chances[at] for at in kept]


def _span(start, step, index, size):
    return slice(*np.clip([math.floor(index * step + start), math.ceil((index + 1) * step + start)], 0, size))


def roi_pool(x, regions, bins, scale):
    y = np.zeros((len(regions), x.shape[1], bins, bins), np.float32)
    for at, row, column in np.ndindex(len(regions), bins, bins):
        left, top, right, bottom = np.floor(regions[at, 1:] * scale + 0.5)
        rows = _span(top, max(bottom - top + 1, 1) / bins, row, x.shape[2])
        part = x[int(regions[at, 0]), :, rows, _span(left, max(right - left + 1, 1) / bins, column, x.shape[3])]
        y[at, :, row, column] = part.max((1, 2)) if part.size else 0
    return y


def position_sensitive_pool(x, regions, bins, scale):
    y = np.zeros((len(regions), x.shape[1] // bins**2, bins, bins), np.float32)
    for at, kind, row, column in np.ndindex(y.shape):
        left, top, right, bottom = (np.floor(regions[at, 1:] + 0.5) + np.array([0, 0, 1, 1])) * scale
        plane = x[int(regions[at, 0]), (kind * bins + row) * bins + column]
        rows = _span(top, max(bottom - top, 0.1) / bins, row, x.shape[2])
        part = plane[rows, _span(left, max(right - left, 0.1) / bins, column, x.shape[3])]
        y[at, kind, row, column] = part.mean() if part.size else 0
    return y
