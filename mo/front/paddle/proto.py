"""The parts of Paddle's `framework.proto` that a conversion reads."""

from mo.front.common.messages import Messages, declare

DENSE_TENSOR, TENSOR_ARRAY = 7, 13

# By an attribute's type, the field that holds its value.
ATTRIBUTE_FIELDS = (
    "i", "f", "s", "ints", "floats", "strings", "b", "bools", "block_idx", "l", "blocks_idx", "longs", "float64s",
    "var_name", "vars_name", "float64", "scalar", "scalars",
)  # fmt: skip

_MESSAGES: Messages = {
    "Program": {"blocks": (1, ["Block"])},
    "Block": {"idx": (1, "int32"), "parent_idx": (2, "int32"), "vars": (3, ["Variable"]), "ops": (4, ["Op"])},
    "Variable": {"name": (1, "string"), "type": (2, "Type"), "persistable": (3, "bool")},
    "Type": {"type": (1, "int32"), "dense_tensor": (3, "Dense")},
    "Dense": {"tensor": (1, "Tensor")},
    "Tensor": {"data_type": (1, "int32"), "dims": (2, ["int64"])},
    "Op": {"inputs": (1, ["Slot"]), "outputs": (2, ["Slot"]), "type": (3, "string"), "attrs": (4, ["Attribute"])},
    "Slot": {"parameter": (1, "string"), "arguments": (2, ["string"])},
    "Attribute": {
        "name": (1, "string"), "type": (2, "int32"), "i": (3, "int32"), "f": (4, "float"), "s": (5, "string"),
        "ints": (6, ["int32"]), "floats": (7, ["float"]), "strings": (8, ["string"]), "b": (10, "bool"),
        "bools": (11, ["bool"]), "block_idx": (12, "int32"), "l": (13, "int64"), "blocks_idx": (14, ["int32"]),
        "longs": (15, ["int64"]), "float64s": (16, ["double"]), "var_name": (17, "string"),
        "vars_name": (18, ["string"]), "float64": (19, "double"), "scalar": (20, "Scalar"), "scalars": (21, ["Scalar"]),
    },
    "Scalar": {"type": (1, "int32"), "b": (2, "bool"), "i": (3, "int64"), "r": (4, "double")},
}  # fmt: skip

ProgramDesc = declare("mo.paddle", _MESSAGES, "Program", syntax="proto2")
