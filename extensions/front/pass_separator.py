from mo.middle.anchors import FrontFinish, FrontStart

__all__ = ["FrontFinish", "FrontStart"]
