from mo.legacy.helpers import float32_array, int64_array

__all__ = ["float32_array", "int64_array"]
