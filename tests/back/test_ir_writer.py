from xml.etree import ElementTree

import numpy as np
import pytest

import mo
from mo.back.names import defeats_old_readers
from mo.back.releases import later_requirements
from mo.error import Error
from mo.graph.rt_info import Element, attribute, info
from tests.oracles import CORE, check, compile_ir, noise, onnx_model
from tests.versions import is_installed

X = noise(3)
LEGAL_XML = ["a,b", ",", "a,", ",a", "a,,b", "a\\", "\\", "a\\,b", "a\\\\", " a ", " ", "a\tb\r\n", '<a & "b">',
             "&amp;", "größe:0", "结果/😀", "]]>", "\x7f\x85\u2028", "{}", "x" * 5000]  # fmt: skip


def renamed(**names):
    model = onnx_model("(float[3] x) => (float[3] y) { t = Sin(x) y = Neg(t) }")
    for entry in (*model.graph.input, *model.graph.output):
        entry.name = names.get(entry.name, entry.name)
    for node in model.graph.node:
        node.name = names.get(node.output[0], "")
        node.input[:], node.output[:] = ([names.get(name, name) for name in side] for side in (node.input, node.output))
    return model


def saved(converted, folder):
    converted.save(folder / "m.xml")
    return folder / "m.xml"


@pytest.mark.parametrize("name", [*LEGAL_XML, "a\x01\x1bb", "\uffff"], ids=lambda name: ascii(name[:9]))
@pytest.mark.parametrize("place", ["x", "y"])
def test_inputs_and_outputs_keep_any_name(place, name):
    needed = later_requirements(mo.convert_model(renamed(**{place: name})).graph)
    assert [requirement.layer for requirement in needed] == [name] * defeats_old_readers(name)
    if needed and not is_installed("openvino>=2026.5"):
        pytest.skip("the summary says that this name needs a later release")
    compiled = compile_ir(check(renamed(**{place: name}), {name if place == "x" else "x": X}))
    assert (compiled.input() if place == "x" else compiled.output()).names == {name}


def test_the_xml_is_well_formed_whatever_the_inner_names(tmp_path):
    for name in [*LEGAL_XML, "\x00\x01\uffff"]:
        root = ElementTree.parse(saved(mo.convert_model(renamed(t=name)), tmp_path)).getroot()
        assert root.find(".//layer[@type='Sin']").get("name") == (name if name in LEGAL_XML else r"\x00\x01\uffff")


def test_an_inner_name_need_not_be_utf8(tmp_path):
    data = renamed(t="QQ").SerializeToString().replace(b"QQ", b"\xff\xfe")
    np.testing.assert_allclose(compile_ir(mo.convert_model(data))(X)["y"], -np.sin(X), rtol=1e-5)


@pytest.mark.parametrize("place", ["x", "y"])
@pytest.mark.parametrize("name", [b"\xff\xfe", b"a\x00"])
def test_a_name_that_the_runtime_cannot_hold_is_refused(place, name, tmp_path):
    with pytest.raises(Error, match="UTF-8"):
        saved(mo.convert_model(renamed(**{place: "QQ"}).SerializeToString().replace(b"QQ", name)), tmp_path)


def test_inner_names_give_way_to_those_of_inputs_and_outputs(tmp_path):
    converted = mo.convert_model(renamed())
    (sin,), (negative,) = converted.graph.of_type("Sin"), converted.graph.of_type("Negative")
    sin.output.names += ["y", "x", "a\\", "b\\", "c", ""]
    sin.name = negative.name
    model = CORE.read_model(saved(converted, tmp_path))
    assert [op.output(0).names for op in model.get_ordered_ops()] == [
        {"x"},
        {"t", "c", r"a\x5c", r"b\x5c"},
        {"y"},
        {"y"},
    ]
    assert len({layer.get("name") for layer in ElementTree.parse(tmp_path / "m.xml").iter("layer")}) == 4


def test_an_output_may_not_take_the_name_of_another_tensor_at_the_boundary(tmp_path):
    converted = mo.convert_model(renamed())
    converted.graph.results[0].output_names = ["x"]
    with pytest.raises(Error, match="named 'x'"):
        saved(converted, tmp_path)


def test_aliased_outputs_keep_every_name():
    outputs = ["x", "x2", "x3", "y", "copy", "twin", "y", "copy", "c", "c2", "d"]
    text = f"""(float[3] x) => ({", ".join(f"float[3] {name}" for name in outputs)}) {{
        x2 = Identity(x) x3 = Identity(x) y = Relu(x) copy = Identity(y) twin = Relu(x) c2 = Identity(c)
    }}"""
    compiled = compile_ir(check(onnx_model(text, c=X, d=X), {"x": X}))
    assert [port.names for port in compiled.outputs] == [{name} for name in outputs]
    assert compiled.input().names == {"x"}


def test_runtime_info_reaches_the_runtime(tmp_path):
    converted = mo.convert_model(renamed())
    graph = converted.graph
    graph.parameters[0].annotate(
        output_rt_info={0: [attribute("layout", layout="[N]"), attribute("layout", layout="[C]")]}
    )
    graph.results[0].annotate(tensor_rt_info=[attribute("layout", layout="[W]")])
    graph.of_type("Sin")[0].annotate(rt_info=[attribute("fused_names", value="a<b")])
    graph.meta.rt_info = [info("labels", {"first one": "<cat>", "info": 2})]
    model = CORE.read_model(saved(converted, tmp_path))
    assert (str(model.get_parameters()[0].layout), str(model.get_results()[0].layout)) == ("[C]", "[W]")
    assert "fused_names_0" in model.get_ordered_ops()[1].rt_info
    assert [model.get_rt_info(["labels", key]).astype(str) for key in ("first one", "info")] == ["<cat>", "2"]


def test_other_xml_is_written_as_it_is(tmp_path):
    converted = mo.convert_model(renamed())
    (sin,) = converted.graph.of_type("Sin")
    sin.annotate(
        extra_xml=[Element("a", {"k": '"'}, [Element("b", {}, text="<")])], input_rt_info={0: [attribute("z")]}
    )
    layer = ElementTree.parse(saved(converted, tmp_path)).find(".//layer[@type='Sin']")
    assert (layer.find("a").get("k"), layer.findtext("a/b")) == ('"', "<")
    assert layer.find("input/port/rt_info/attribute").get("name") == "z"
    sin.annotate(extra_xml=[Element("a><b", {})])
    with pytest.raises(Error, match="XML element"):
        saved(converted, tmp_path)
