"""What a work-around adds to an IR does not keep it from being verified."""

import mo
from tests.oracles import layers, noise, onnx_model

CONSTANT_LOOP = """(float[3] x) => (y) {
    n = Size(x)
    y = Loop(n, yes) <body = g (int64 i, bool go) => (bool more, float[?] row) {
        more = Identity(go) start = Unsqueeze(i, zero) stop = Add(start, one) row = Slice(table, start, stop) }>
}"""


def test_a_draw_that_decides_nothing_leaves_the_outputs_comparable(tmp_path):
    model = onnx_model(CONSTANT_LOOP, yes=True, zero=[0], one=[1], table=noise(8))
    (converted := mo.convert_model(model)).save(path := tmp_path / "m.xml")
    assert layers(converted)["RandomUniform"]
    for found in (mo.verify(model, converted), mo.verify(path)):
        assert found.passed and not found.notes
