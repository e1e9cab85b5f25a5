"""One TensorFlow op on the placeholder `x`, as a GraphDef in text form."""


def tf_case(op, shape, constant=None, outputs="y", **attrs):
    """The keywords of a Case whose source is `op(x, constant)`. Each letter of `outputs` names one of its outputs."""
    dims = " ".join(f"dim {{ size: {size} }}" for size in shape)
    nodes = [_node("x", "Placeholder", [], dtype="type: DT_FLOAT", shape=f"shape {{ {dims} }}")]
    if constant is not None:
        values = constant if isinstance(constant, list) else [constant]
        length = f"dim {{ size: {len(values)} }}" if isinstance(constant, list) else ""
        tensor = f"tensor {{ dtype: DT_INT32 tensor_shape {{ {length} }} int_val: {values} }}"
        nodes.append(_node("c", "Const", [], dtype="type: DT_INT32", value=tensor))
    nodes.append(_node("op", op, ["x", "c"][: len(nodes)], T="type: DT_FLOAT", **attrs))
    nodes += [_node(name, "Identity", [f"op:{idx}"]) for idx, name in enumerate(outputs)]
    return {"source": "\n".join(nodes).encode(), "options": {"framework": "tf", "input_model_is_text": True}}


def _node(name, op, inputs, **attrs):
    settings = " ".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in attrs.items())
    return f'node {{ name: "{name}" op: "{op}" input: {inputs} {settings} }}'
