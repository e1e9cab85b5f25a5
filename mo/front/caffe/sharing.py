"""Some layers give their tops the memory of their bottom. A layer that works in place on one of those changes all."""

from __future__ import annotations

from mo.front.caffe.layers import Layer
from mo.front.caffe.prototxt import Message

# The type of the layers that are added here. They read the blob that was written, and the one that changes with it.
SHARING = "shared memory"


def with_shared_writes(layers: list[Layer]) -> list[Layer]:
    """The layers, each followed by one for every other blob that it changes and that is still of use."""
    last_reads = {blob: at for at, layer in enumerate(layers) for blob in layer.bottoms}
    sharers: dict[str, list[str]] = {}  # the blobs in one memory have one list
    found = []
    for at, layer in enumerate(layers):
        found.append(layer)
        is_view = _makes_views(layer)
        for top in layer.tops:
            if top not in layer.bottoms:
                sharers[top] = sharers.setdefault(layer.bottoms[0], layer.bottoms[:1]) if is_view else []
                sharers[top].append(top)
            elif not is_view and top in sharers:
                sharers[top][:] = [blob for blob in sharers[top] if blob == top or last_reads.get(blob, at + 1) > at]
                others = (blob for blob in sharers[top] if blob != top and sharers[blob] is sharers[top])
                found += [Layer(f"{layer.name}/{blob}", SHARING, [top, blob], [blob], Message()) for blob in others]
    return found


def _makes_views(layer: Layer) -> bool:
    is_whole = layer.type in ("Concat", "Slice") and len(layer.tops) == 1
    return len(layer.bottoms) == 1 and (is_whole or layer.type in ("Split", "Flatten", "Reshape"))
