"""Real exports, with the eager modules' answers. They were recorded, so these tests need no torch."""

import pytest

import mo
from tests.front.pytorch.checking import check
from tests.front.pytorch.record import recorded, recorded_names
from tests.oracles import layers


@pytest.mark.parametrize("name", recorded_names())
def test_the_ir_answers_as_the_module_does(name):
    check(*recorded(name))


def test_only_a_buffer_whose_old_value_is_read_is_a_state():
    graph = mo.convert_model(recorded("buffers_become_state")[0]).graph
    assert sorted(node.variable_id for node in graph.of_type("Assign")) == ["history", "steps"]


def test_a_cut_keeps_the_states_that_it_reads():
    graph = mo.convert_model(recorded("buffers_become_state")[0], output="0").graph
    assert [node.variable_id for node in graph.of_type("Assign")] == ["history"]


def test_attention_and_recurrence_become_openvino_s_own_ops():
    assert layers(mo.convert_model(recorded("transformer")[0]))["ScaledDotProductAttention"] == 3
    assert {"GRUSequence", "RNNSequence"} <= set(layers(mo.convert_model(recorded("recurrent_layers")[0])))
