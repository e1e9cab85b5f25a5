from mo.legacy.helpers import OPEN_SIZE as dynamic_dimension_value
from mo.legacy.helpers import float32_array, int64_array, is_fully_defined, mo_array, shape_array

__all__ = ["dynamic_dimension_value", "float32_array", "int64_array", "is_fully_defined", "mo_array", "shape_array"]
