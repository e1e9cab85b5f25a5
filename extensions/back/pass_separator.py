from mo.legacy.anchors import BackFinish, BackStart

__all__ = ["BackFinish", "BackStart"]
