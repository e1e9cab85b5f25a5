from mo.legacy.anchors import FrontFinish, FrontStart

__all__ = ["FrontFinish", "FrontStart"]
