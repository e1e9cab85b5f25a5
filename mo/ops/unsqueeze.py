from mo.ops.reshaping import Unsqueeze

__all__ = ["Unsqueeze"]
