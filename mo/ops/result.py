from mo.ops.boundary import Result

__all__ = ["Result"]
