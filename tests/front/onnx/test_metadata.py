"""A model's metadata reaches the IR where the runtime's own reader of ONNX puts it."""

import mo
from tests.oracles import CORE, onnx_model, read_ir

ENTRIES = {
    "names": "{0: 'cat', 1: '<b>&\"'}", "a b/c": " one\n\ttwo\r\n", "stride": "007", "empty": "", "é": "猫",
    "name": "n", "value": "v", "info": "i", "xml": "[1, 2]",
}  # fmt: skip


def described(*entries):
    model = onnx_model("(float[2] x) => (y) { y = Relu(x) }")
    for key, value in entries:
        model.metadata_props.add(key=key, value=value)
    return model


def metadata(model):
    return {key: model.get_rt_info(["framework", key]).astype(str) for key in ENTRIES}


def test_text_stays_text_also_through_a_second_conversion(tmp_path):
    model = described(*ENTRIES.items(), ("name", "a second one"))
    converted = mo.convert_model(model)
    converted.save(xml := tmp_path / "m.xml")
    assert metadata(CORE.read_model(model.SerializeToString())) == ENTRIES
    assert metadata(read_ir(converted)) == metadata(read_ir(mo.convert_model(xml))) == ENTRIES


def test_it_outlives_a_cut_and_is_absent_where_there_is_none():
    assert metadata(read_ir(mo.convert_model(described(*ENTRIES.items()), input="x[3]", output="y"))) == ENTRIES
    assert not read_ir(mo.convert_model(described())).has_rt_info("framework")


def test_bytes_that_xml_cannot_hold_are_spelled_out():
    data = described(("key", "a\0b?")).SerializeToString().replace(b"b?", b"b\xff")
    assert read_ir(mo.convert_model(data)).get_rt_info(["framework", "key"]).astype(str) == r"a\x00b\udcff"
