from mo.middle.anchors import BackFinish, BackStart

__all__ = ["BackFinish", "BackStart"]
