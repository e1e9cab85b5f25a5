"""What needs PyTorch itself: fresh exports, modules in memory, and `--verify`."""

import collections
import copy
import dataclasses
from random import Random

import numpy as np
import pytest

import mo
from tests.front.pytorch.checking import check
from tests.front.pytorch.record import recorded, recorded_names
from tests.oracles import compile_ir, layers

pytestmark = pytest.mark.pytorch


@pytest.fixture
def torch():
    found = pytest.importorskip("torch")
    found.manual_seed(0)
    return found


@pytest.fixture
def cases(torch):
    from tests.front.pytorch import cases

    return cases


@pytest.fixture
def network(torch):
    nn = torch.nn
    return nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.Dropout(), nn.AdaptiveAvgPool2d(1), nn.Flatten())


def names(ports):
    return [port.any_name for port in ports]


def turn(module, *inputs):
    """Inputs, and the answers of a module in evaluation mode."""
    answers = copy.deepcopy(module).eval()(*inputs)
    return [x.numpy() for x in inputs], [y.detach().numpy() for y in (answers if type(answers) is tuple else [answers])]


def test_every_case_is_recorded(cases):
    assert recorded_names() == list(cases.CASES)


@pytest.mark.parametrize("decomposed", [False, True], ids=["whole", "core"])
@pytest.mark.parametrize("name", recorded_names())
def test_a_fresh_export(cases, name, decomposed):
    if decomposed and name == "writes_through_views_without_an_inverse":
        pytest.skip("torch cannot decompose a write through overlapping windows")
    check(*cases.CASES[name].run(decomposed))


@pytest.mark.parametrize("name", recorded_names())
def test_verify_runs_the_archive(torch, name):
    archive, ((feed, _), _) = recorded(name)
    converted = mo.convert_model(archive)
    inputs = dict(zip(names(converted.to_openvino().inputs), feed, strict=True))
    assert mo.verify(archive, converted, inputs=inputs).passed


@pytest.mark.parametrize("seed", range(30))
def test_random_views_and_writes(torch, cases, seed):
    views = [
        lambda x: x.transpose(0, -1), lambda x: x[1:], lambda x: x[..., ::2], lambda x: x[-1][None],
        lambda x: x.flatten(), lambda x: x.contiguous(), lambda x: x.reshape(1, -1), lambda x: x.chunk(2, -1)[-1],
        lambda x: x.clone(), lambda x: x[None].expand(2, *x.shape)[1], lambda x: x.float().detach(),
        lambda x: x.movedim(0, -1),
    ]  # fmt: skip
    writes = [lambda x: x.add_(1), lambda x: x.copy_(x.flip(0) * 2), lambda x: x[..., :1].neg_()]

    def program(x):
        random, tensors = Random(seed), [x * 1]
        for _ in range(16):
            y = random.choice(writes if random.random() < 0.35 else views)(random.choice(tensors[-4:]))
            tensors += [y] if y.numel() else []
        return tuple(tensors)

    check(*cases.Case(lambda: cases.Calling(program), ("3,4,5",)).run())


# Modules in memory


def test_a_module_converts_in_evaluation_mode_and_is_left_as_it_was(torch, network):
    network[0].eval()
    x, before = torch.randn(2, 3, 8, 8), copy.deepcopy(network.state_dict())
    check(network, [turn(network, x)], example_input=x)
    assert [part.training for part in network.modules()] == [True, False, True, True, True, True]
    assert all(torch.equal(value, before[name]) for name, value in network.state_dict().items())


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_what_forward_keeps_in_attributes_is_undone(torch):
    class Remembering(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.calls, self.last, self.seen, self.total = 0, None, [], torch.zeros(2)

        def forward(self, x):
            self.calls, self.last = self.calls + 1, x * 2
            self.seen.append(x.shape)
            self.total.add_(1)
            return x + self.total

    x = np.zeros(2, np.float32)
    check(module := Remembering(), [([x], [x + 1]), ([x], [x + 2])], example_input=x)
    assert (module.calls, module.last, module.seen, module.total.tolist()) == (0, None, [], [0, 0])


def test_a_module_s_buffers_are_not_advanced(torch, cases):
    module = cases.buffers_become_state()
    assert layers(mo.convert_model(module, example_input=torch.ones(2, 4)))["Assign"] == 2
    assert (module.steps.item(), module.history.sum().item()) == (0, 12)


@pytest.mark.parametrize(
    "options",
    [{"input": [-1, 3, -1, -1]}, {"input": "input[?,3,?,4..20]"}, {"input_shape": "[?,3,?,?]"}],
    ids=["list", "text", "input_shape"],
)
@pytest.mark.parametrize("has_example", [True, False])
def test_open_sizes_become_dynamic_shapes(torch, network, options, has_example):
    turns = [turn(network, torch.randn(shape)) for shape in ((1, 3, 8, 8), (3, 3, 5, 11))]
    check(network, turns, example_input=turns[0][0][0] if has_example else None, **options)


def test_an_axis_that_export_fixes_is_opened_only_if_that_leaves_no_trace(torch, cases):
    recurrent = cases.Calling(lambda layer, x: layer(x)[0], torch.nn.GRU(3, 4))
    check(recurrent, [turn(recurrent, torch.randn(7, 1, 3))], example_input=torch.ones(5, 2, 3), input=[-1, -1, -1])
    with pytest.raises(mo.Error, match="axis 0 of 'args_0' cannot be open"):
        mo.convert_model(cases.Calling(lambda x: sum(x[i] for i in range(len(x)))), input=[-1, 3])


def test_a_batch_may_be_opened(torch, network):
    check(network, [turn(network, torch.randn(3, 3, 8, 8))], example_input=torch.ones(1, 3, 8, 8), batch="?")


def test_a_fixed_batch_replaces_the_example_s(torch, network):
    check(network, [turn(network, torch.randn(3, 3, 8, 8))], example_input=torch.ones(2, 3, 8, 8), batch=3)


def test_types_without_an_example(torch, network):
    pixels, table, ids = torch.randint(256, (1, 3, 8, 8), dtype=torch.uint8), torch.nn.Embedding(9, 2), torch.arange(4)
    check(network, [([pixels.numpy()], turn(network, pixels / 255)[1])], input="input[1,3,8,8]{u8}", scale=255)
    check(table, [turn(table, ids)], input=([-1], torch.int64))


def test_a_graph_that_is_wrapped_twice(torch, cases):
    @torch.compiler.nested_compile_region
    def block(x):
        return (x * 2).relu_().sin()

    module, x = cases.Calling(lambda x: block(block(x))), torch.randn(3)
    check(torch.export.export(module, (x,), strict=True), [turn(module, x)])


def test_inputs_and_outputs_get_the_user_s_names(torch):
    Pair = collections.namedtuple("Pair", "low high")

    @dataclasses.dataclass
    class Found:
        boxes: object
        missing: object = None

    torch.export.register_dataclass(Found, serialized_type_name="tests.Found")

    class Named(torch.nn.Module):
        def forward(self, X, rest, *, scale=2, mask=None):
            return Pair(X.min(), X.max()), X, None, {"sum": X.sum(), "all": [rest["a"] * scale, Found(mask + 1)]}

    x = torch.ones(2)
    example = {"X": x, "rest": {"a": x}, "scale": 3, "mask": x}
    compiled = compile_ir(mo.convert_model(Named(), example_input=example, input={"rest_a": [-1]}))
    assert all(name in port.names for name, port in zip(["X", "rest_a", "mask"], compiled.inputs, strict=True))
    wanted = ["low", "high", "2", "sum", "all.0", "all.1.boxes"]
    assert all(name in port.names for name, port in zip(wanted, compiled.outputs, strict=True))
    assert compiled({"X": x.numpy(), "rest_a": np.float32([1, 2, 3]), "mask": x.numpy()})["all.0"].tolist() == [3, 6, 9]


def test_an_exported_program_is_read_like_its_archive(torch, network, tmp_path):
    program = torch.export.export(network.eval(), (torch.ones(1, 3, 8, 8),))
    torch.export.save(program, tmp_path / "model.pt2")
    assert mo.convert_model(program).to_ir() == mo.convert_model((tmp_path / "model.pt2").read_bytes()).to_ir()
    assert program.example_inputs is not None


def test_a_submodule_s_path_names_its_result(torch, network):
    x = torch.randn(1, 3, 8, 8)
    check(torch.nn.Sequential(network), [turn(network[0], x)], example_input=x, output="0.0")


@pytest.mark.parametrize("options", [{}, {"output": "conv2d"}, {"input": "batch_norm"}, {"mean_values": "[1,2,3]"}])
def test_a_module_is_verified(torch, network, options):
    assert mo.verify(network, example_input=torch.ones(1, 3, 8, 8), **options).passed


def test_verify_finds_a_wrong_translation(torch, network):
    wrong = mo.translator("dropout", domain="aten")(lambda b, x, **_: b.Abs(x))
    found = mo.verify(network, example_input=torch.ones(1, 3, 8, 8), extensions=[wrong])
    assert not found.passed and "dropout" in str(found.divergence)


def test_narrow_floats_and_autocast(torch, cases):
    def mixed(layer, x):
        with torch.autocast("cpu", torch.bfloat16):
            return layer(x).softmax(-1).float()

    x = torch.randn(2, 8)
    narrow = cases.Calling(lambda layer, x: layer(x.bfloat16()).float(), torch.nn.Linear(8, 4).bfloat16())
    for module in (cases.Calling(mixed, torch.nn.Linear(8, 4)), narrow):
        got = compile_ir(mo.convert_model(module, example_input=x))([x.numpy()])[0]
        np.testing.assert_allclose(got, module(x).detach(), atol=0.02)


def test_custom_ops_take_users_translators(torch, cases):
    @torch.library.custom_op("mo_tests::shift", mutates_args=())
    def shift(x: torch.Tensor, amount: float) -> torch.Tensor:
        return x + amount

    @torch.library.custom_op("mo_tests::double", mutates_args=["x"])
    def double(x: torch.Tensor) -> None:
        x.mul_(2)

    def program(x):
        y = shift(x, 3.0)
        double(y[1:])
        return y

    shift.register_fake(lambda x, amount: torch.empty_like(x))
    module, x = cases.Calling(program), torch.randn(3)
    with pytest.raises(mo.UnsupportedError, match=r"(?s)mo_tests\.shift.*mo_tests\.double"):
        mo.convert_model(module, example_input=x)
    extensions = [
        mo.translator("shift", domain="mo_tests")(lambda b, x, *, amount: b.Add(x, amount)),
        mo.translator("double", domain="mo_tests", framework="pytorch")(lambda b, x: b.Multiply(x, 2)),
    ]
    check(module, [turn(module, x)], example_input=x, extensions=extensions)
    assert mo.verify(module, example_input=x, extensions=extensions).passed


def test_a_custom_op_may_both_write_and_return(torch, cases):
    @torch.library.custom_op("mo_tests::add_into", mutates_args=["total"])
    def add_into(x: torch.Tensor, total: torch.Tensor) -> torch.Tensor:
        return -total.add_(x)

    def program(x):
        y = x * 2
        return add_into(x[0], y[1]), y

    def translate(b, x, total):
        return [b.Negative(total := b.Add(total, x)), total]

    add_into.register_fake(lambda x, total: torch.empty_like(x))
    module, x = cases.Calling(program), torch.randn(2, 3)
    options = {"example_input": x, "extensions": [mo.translator("add_into", domain="mo_tests")(translate)]}
    check(module, [turn(module, x)], **options)
    assert mo.verify(module, **options).passed


def test_diagonals_are_filled(torch, cases):
    def program(x):
        cube = x[:3, :, None] + x[0]
        return (x + 1).fill_diagonal_(5), (x + 2).fill_diagonal_(7, wrap=True), cube.fill_diagonal_(0).to_dense()

    module, x = cases.Calling(program), torch.randn(9, 3)
    check(module, [turn(module, x)], example_input=x)


def test_the_mean_of_what_is_left_of_one_row_is_nan(torch, cases):
    module = cases.Calling(lambda x: x[1:].mean(0) * x.max().item())
    turns = [turn(module, torch.randn(rows, 3)) for rows in (1, 2, 9)]
    check(module, turns, example_input=torch.randn(9, 3), input=[-1, 3])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_what_cannot_be_converted_gets_advice(torch, cases, network, tmp_path):
    x = torch.ones(2, 3, 8, 8)
    torch.jit.save(script := torch.jit.trace(copy.deepcopy(network).eval(), x), tmp_path / "script.pt")
    torch.save(network.state_dict(), tmp_path / "weights.pth")
    torch.save(network, tmp_path / "old.pt", _use_new_zipfile_serialization=False)
    refusals = [
        (script, {}, "TorchScript"),
        (tmp_path / "script.pt", {}, "TorchScript"),
        (tmp_path / "weights.pth", {}, "checkpoint"),
        (tmp_path / "old.pt", {}, "checkpoint"),
        (network.state_dict(), {}, "checkpoint"),
        (network, {}, "needs an example_input"),
        (network, {"example_input": {"image": x}}, "cannot export"),
        (cases.Calling(lambda x: x if x.sum() > 0 else -x), {"example_input": x}, "cannot export"),
        (torch.export.export(network, (x,)), {}, r"model\.eval\(\)"),
    ]
    for model, options, advice in refusals:
        with pytest.raises(mo.Error, match=advice):
            mo.convert_model(model, **options)


def test_torchvision_s_ops(torch, cases):
    ops = pytest.importorskip("torchvision").ops

    def detect(convolution, x, corners, scores, offsets, mask):
        boxes = torch.cat([corners.abs(), corners.abs() + 2 + corners.flip(1).abs()], 1)
        regions = torch.cat([(scores[:, None] > 0).float(), boxes], 1)
        return (
            ops.nms(boxes, scores, 0.4), ops.roi_align(x, regions, 3, 1.5), ops.roi_pool(x, regions, 2),
            ops.roi_align(x, regions, (2, 3), 1, 2, True), convolution(x, offsets), convolution(x, offsets, mask),
        )  # fmt: skip

    def make():
        return cases.Calling(detect, ops.DeformConv2d(4, 2, 3, stride=(2, 1), padding=(1, 0), groups=2))

    check(*cases.Case(make, ("2,4,8,8", "9|1,2", "9|1", "2,18,4,6", "2,9,4,6")).run())
