from mo.ops.activation import Convert as Cast

__all__ = ["Cast"]
