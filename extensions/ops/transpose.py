from mo.ops.reshaping import Transpose

__all__ = ["Transpose"]
