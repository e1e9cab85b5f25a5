from mo.ops.boundary import Parameter

__all__ = ["Parameter"]
