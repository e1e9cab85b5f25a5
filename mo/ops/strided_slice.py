from mo.legacy.strided_slice import StridedSlice

__all__ = ["StridedSlice"]
