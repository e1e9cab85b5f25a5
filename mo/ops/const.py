from mo.ops.boundary import Const

__all__ = ["Const"]
