from mo.legacy.anchors import MiddleFinish, MiddleStart, PostMiddleStart, PreMiddleStart

__all__ = ["MiddleFinish", "MiddleStart", "PostMiddleStart", "PreMiddleStart"]
