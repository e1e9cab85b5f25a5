"""onnxruntime's own domain of ops."""

from __future__ import annotations

from collections.abc import Callable

from mo.front.common.translators import Function, translator


def microsoft(*ops: str) -> Callable[[Function], Function]:
    """Mark the translator of these ops of com.microsoft."""
    return translator(*ops, domain="com.microsoft")
