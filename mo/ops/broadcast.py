from mo.ops.sizes import Broadcast

__all__ = ["Broadcast"]
