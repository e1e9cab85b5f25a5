from mo.built_in.cpu_plugin import attention

import mo
from tests.oracles import noise, onnx_model


def test_the_search_for_attention_grows_with_the_graph(monkeypatch):
    visited, is_taken = [], attention._is_taken
    monkeypatch.setattr(attention, "_is_taken", lambda node: visited.append(node) or is_taken(node))

    def visits(blocks):
        steps = " ".join(
            f"m{i} = MatMul(x{i}, w) p{i} = Softmax(m{i}) a{i} = Add(p{i}, x{i}) x{i + 1} = Tanh(a{i})"
            for i in range(blocks)
        )
        visited.clear()
        mo.convert_model(onnx_model(f"(float[B, S, 4] x0) => (x{blocks}) {{ {steps} }}", w=noise(4, 4)))
        return len(visited)

    assert 0 < visits(200) < 11 * visits(20)
