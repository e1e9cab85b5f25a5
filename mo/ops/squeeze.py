from mo.ops.reshaping import Squeeze

__all__ = ["Squeeze"]
