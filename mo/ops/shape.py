from mo.ops.sizes import ShapeOf as Shape

__all__ = ["Shape"]
