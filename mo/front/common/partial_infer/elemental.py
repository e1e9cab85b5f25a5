from mo.legacy.helpers import copy_shape_infer, single_output_infer

__all__ = ["copy_shape_infer", "single_output_infer"]
