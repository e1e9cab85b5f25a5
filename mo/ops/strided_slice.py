from mo.ops.legacy.strided_slice import StridedSlice

__all__ = ["StridedSlice"]
