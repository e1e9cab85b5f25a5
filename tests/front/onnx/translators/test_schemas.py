import inspect

import onnx

from mo.front.onnx.dialect import NEWEST_OPSETS, catalog


def test_translators_take_every_input_and_attribute_of_every_version():
    table, faults = catalog(), []
    for schema in onnx.defs.get_all_schemas_with_history():
        if schema.domain or ("", schema.name) not in table.entries or schema.since_version > NEWEST_OPSETS[""]:
            continue
        attributes = dict.fromkeys(set(schema.attributes) - {"consumed_inputs"})
        try:
            signature = inspect.signature(table.find("", schema.name, schema.since_version).function)
            signature.bind("builder", *schema.inputs, **attributes)
        except (AttributeError, TypeError) as error:
            faults.append(f"{schema.name}-{schema.since_version}: {error}")
    assert faults == []
