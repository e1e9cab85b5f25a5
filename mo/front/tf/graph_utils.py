from mo.legacy.helpers import create_op_node_with_second_input, create_op_with_const_inputs

__all__ = ["create_op_node_with_second_input", "create_op_with_const_inputs"]
