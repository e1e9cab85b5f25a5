import inspect

import onnx

from mo.front.common.translators import translators_in
from mo.front.onnx.dialect import NEWEST_OPSETS, catalog
from mo.front.onnx.front_end import FRONT_END
from mo.plugins import submodules_quoting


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


def test_a_standard_op_loads_no_file_of_another_domain():
    """An op is sought in every file that quotes its name, so rare files must not quote common names."""
    package, entries = FRONT_END.translators, catalog().entries
    for op in {op for domain, op in entries if not domain and onnx.defs.has(op)}:
        own = {entry.function.__module__ for (_, name), found in entries.items() if name == op for entry in found}
        for module in submodules_quoting(package, op):
            assert module.__name__ in own or not all(entry.domain for entry in translators_in(module)), op
