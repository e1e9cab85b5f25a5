"""Small programs, each with two feeds. This module needs torch; `recorded.zip` holds what torch made of them."""

import copy
import io
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn, sym_int
from torch._higher_order_ops import map as map_rows
from torch._higher_order_ops import scan, while_loop
from torch.utils import _pytree as pytree

CASES = {}


class Case(NamedTuple):
    """A shape is text such as "3|1,4 int32", where "3|1" is an open size: 3 in the first feed and 1 in the second."""

    make: object
    shapes: tuple[str, ...]

    def feed(self, turn):
        tensors = []
        for text in self.shapes:
            sizes, _, dtype = text.partition(" ")
            x = torch.randn([int(size.split("|")[-turn]) for size in sizes.split(",") if size])
            tensors.append(
                x > 0
                if dtype == "bool"
                else (x * 3).abs().to(getattr(torch, dtype))
                if "int" in dtype
                else x.to(getattr(torch, dtype or "float32"))
            )
        return tensors

    def run(self, decomposed=False):
        """The archive, and for each feed in turn the inputs and the eager module's answers."""
        torch.manual_seed(0)
        module, feeds = self.make().eval(), [self.feed(0), self.feed(1)]
        example, shapes = tuple(copy.deepcopy(feeds[0])), torch.export.ShapesCollection()
        for x, other in zip(example, feeds[1], strict=True):
            shapes[x] = {axis: torch.export.Dim.DYNAMIC for axis in range(x.ndim) if x.shape[axis] != other.shape[axis]}
        program = torch.export.export(copy.deepcopy(module), example, dynamic_shapes=shapes)
        torch.export.save(program.run_decompositions() if decomposed else program, file := io.BytesIO())
        with torch.no_grad():
            return file.getvalue(), [(_arrays(feed), _arrays(module(*copy.deepcopy(feed)))) for feed in feeds]


def _arrays(tree):
    return [np.array(x.numpy() if torch.is_tensor(x) else x) for x in pytree.tree_leaves(tree) if x is not None]


class Calling(nn.Module):
    def __init__(self, function, *parts):
        super().__init__()
        self.function, self.parts = function, nn.ModuleList(parts)

    def forward(self, *inputs):
        return self.function(*self.parts, *inputs)


def case(*shapes, parts=tuple):
    """Registers a module's class, or a function of the modules that `parts` makes and of the inputs."""

    def register(subject):
        make = subject if isinstance(subject, type) else lambda: Calling(subject, *parts())
        CASES[subject.__name__] = Case(make, shapes)
        return subject

    return register


# Views and writes


@case("3|1,6|7")
def writes_reach_earlier_views(x):
    y = x * 2
    row, columns, flat, copied = y[0], y.t()[1:3], y.view(-1), y.clone()
    y[:, 1::2] += 1
    columns.mul_(3)
    flat[-1] = 7
    row[2:4].clamp_(min=0)
    return y, row, columns, flat, copied


@case("4,6")
def only_true_views_are_written_through(x):
    y = x + 0
    y.t().reshape(-1).add_(1)
    y.reshape(-1).add_(10)
    y.t().contiguous().add_(100)
    y.contiguous().mul_(2)
    y.to(torch.float64).add_(1000)
    y.to(torch.float32).sub_(3)
    y[:, :3].flatten().zero_()
    y[:2].flatten().neg_()
    y[[0, 1]].zero_()
    return y


@case("4,4")
def writes_through_views_without_an_inverse(x):
    y = x + 0
    first, second = y.chunk(2, 1)
    second.mul_(2)
    F.dropout(y, training=False).diagonal(1).fill_(5)
    y[None].expand(3, 4, 4)[1, 2].add_(1)
    y.unfold(1, 2, 1)[:, 1].neg_()
    y.narrow(0, 1, 2).movedim(0, 1)[0].zero_()
    torch.einsum("ii->i", y).add_(3)
    y[1:].as_strided((2, 2), (5, 2)).mul_(-2)
    for row in y.unbind():
        row[-1] += row[0]
    return y, first


@case("3|1,4", "3|1,4")
def in_place_forms(x, other):
    x.relu_()
    y, mask = torch.empty_like(x), other > 0
    torch.add(x, other, out=y)
    mask &= x > 0
    mask[:, 0] |= True
    y[mask] = -1
    y[:, [0, 2]] += other[:, :2]
    y.unsqueeze_(0).transpose_(1, 2)
    y[0, 1].masked_fill_(x[:, 0] > 0, 9)
    with torch.no_grad():
        y[0, 3] *= 2
    return y, x, mask


@case("5|3,4")
def slices_that_are_empty_or_computed(x):
    y, half = x + 0, x.shape[0] // 2
    y[half:] = 1
    y[3:1] = 2
    y[:, -1:1] = 3
    y[:, :-1][:, 1:] += 4
    y[half] -= 5
    y[-1, -2] = 6
    return y


@case("2,4")
class buffers_become_state(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("history", torch.ones(3, 4))
        self.register_buffer("steps", torch.tensor(0), persistent=False)
        self.register_buffer("scratch", torch.zeros(2, 4))

    def forward(self, x):
        before = self.history.sum(0)
        self.history[1:].add_(x)
        self.steps += 1
        self.scratch.copy_(x)
        return before, self.history * self.steps, self.scratch + 1


@case("2|1,3,5,5")
class weights_keep_their_strides_and_ties(nn.Module):
    def __init__(self):
        super().__init__()
        self.convolution = nn.Conv2d(3, 4, 3).to(memory_format=torch.channels_last)
        self.first, self.second = nn.Linear(3, 3), nn.Linear(3, 3)
        self.second.weight = self.first.weight
        self.whole = nn.Parameter(torch.randn(6, 6))
        self.register_buffer("part", self.whole.detach()[1::2, 2:5].t())
        self.register_buffer("repeated", torch.randn(3, 1).expand(3, 3))
        self.plain = torch.randn(3)

    def forward(self, x):
        return self.second(self.first(self.convolution(x))) @ self.part + self.repeated + self.plain, self.whole * 1


# Types and sizes


@case("4 int32", "4 int64", "4 uint8", "4 bool", "4 float16", " float64", " int64")
def types_are_promoted(small, large, byte, flag, half, double, count):
    return (
        small + large, small + count, small * 2.5, small / large.clamp(min=1), byte + 250, byte - small, flag + flag,
        flag * 3, flag.sum(), half * double, small + double, small == 1.5, byte > -1, half * 1e5 * 1e-5 > 0,
        large // -2, large % -3, torch.where(flag, small, 0.5), torch.cat([small, half]), large.sqrt(), small.cumsum(0),
        2**large, small.clamp(0.5, 2.5),
    )  # fmt: skip


@case("3|1,10|90")
def sizes_are_computed(x):
    rows, columns = x.shape
    return (
        x[:, : sym_int(columns * 0.7)], x[:, : sym_int(columns / 3)], x.sum() / rows, x * columns**-0.5, rows * columns,
        torch.arange(columns % 4, columns, 3), torch.full((torch.sym_max(rows, 2),), columns), x.squeeze(1), 5,
        torch.arange(0, columns, 2.5), x.roll(columns // 2, 1), F.pad(x, (0, -columns % 8)), x.repeat(rows, 1),
    )  # fmt: skip


@case("6|1,4")
def sizes_depend_on_data(x):
    kept = x[x[:, 0] > 0]
    count = (x > 0).sum().item()
    torch._check(count >= 0)
    return kept, kept.mean(0), x[x > 100].mean(), torch.zeros(count), x.nonzero(), x.masked_select(x < 0)


@case("3|1,10,10,10", "2|3 int64", "2|3 int64")
def indexing_by_tensors(x, first, second):
    y = x.clone()
    y[:, first, :, -1 - second] = 1
    y[:, :, first[:1], second[:1]] = x[:, :, 0, :1]
    total = x.new_zeros(10, 10).index_put((first[:, None], second), x[0, 0, 0, 0], accumulate=True)
    return x[:, first, second], x[:, first[:, None], :, -second], x[..., first], y.sum(1), total


# Layers


@case("2|1,4,9|12,8|5")
def resizing(x):
    results = [F.interpolate(x, size=(x.shape[3], 7), mode=mode) for mode in ("nearest", "nearest-exact", "area")]
    for factor in 2, 3, 0.7, 1.5:
        results += [F.interpolate(x, scale_factor=factor, mode=mode) for mode in ("nearest", "bilinear", "bicubic")]
    return [y[:, 0] for y in (*results, F.interpolate(x, (4, 4), mode="bicubic", antialias=True))]


@case("2|1,2,9|12,8|5")
def pooling(x):
    pooled, places = F.max_pool2d(x, 2, return_indices=True)
    return (
        F.avg_pool2d(x, 3, 2, 1, ceil_mode=True), F.avg_pool2d(x, 2, ceil_mode=True, divisor_override=3), pooled,
        places, F.max_pool2d(x, 3, 2, 1, ceil_mode=True), F.adaptive_avg_pool2d(x, (4, 3)), F.adaptive_max_pool2d(x, 1),
        F.avg_pool1d(x[0], 3, 2, 1, count_include_pad=False), *F.adaptive_max_pool2d(x, (2, 3), return_indices=True),
    )  # fmt: skip


@case(
    "2|1,4,9|6",
    parts=lambda: (
        nn.utils.parametrizations.weight_norm(nn.Conv1d(4, 4, 4, padding="same", dilation=1, groups=2)),
        nn.ConvTranspose1d(4, 4, 3, 2, 1, output_padding=1),
        nn.BatchNorm1d(4, affine=False),
        nn.BatchNorm1d(4, track_running_stats=False),
        nn.InstanceNorm1d(4, affine=True),
        nn.GroupNorm(2, 4),
        nn.PReLU(4),
    ),
)
def convolutions_and_norms(*parts_and_input):
    *parts, x = parts_and_input
    return [x := part(x) for part in parts], F.rms_norm(x.mT, [4]), F.layer_norm(x.mT, [4]), F.normalize(x)


@case(
    "5,2|1,3",
    parts=lambda: (
        nn.LSTM(3, 4, 2, bidirectional=True, proj_size=2),
        nn.GRU(3, 4, bias=False, bidirectional=True),
        nn.RNN(3, 4, nonlinearity="relu"),
        nn.RNN(3, 4),
        nn.LSTMCell(3, 4),
        nn.GRUCell(3, 4),
    ),
)
def recurrent_layers(*parts_and_input):
    *parts, x = parts_and_input
    return [part(x) for part in parts[:4]], [cell(x[0]) for cell in parts[4:]]


@case("2|1,4,5|3,8", "2|1,2,6|7,8", "2|1,1,5|3,6|7 bool")
def attention(query, key, mask):
    attend, shared = F.scaled_dot_product_attention, key.repeat(1, 2, 1, 1)
    mask = mask & (torch.arange(mask.shape[2]) > 0)[:, None]
    return (
        attend(query, key, key, mask, enable_gqa=True), attend(query, shared, shared, is_causal=True, scale=0.3),
        attend(query, shared[:1], shared[:1], torch.where(mask, 1.0, -torch.inf)),
        attend(query[:, 0], key[:, 0], key[:, 1], mask[:, 0]), attend(query[None], shared[None], shared[None], mask),
    )  # fmt: skip


@case("2|1,2,5|3,4", "2|1,1,5|3,5|3 bool")
def attention_with_wide_heads(x, mask):
    heads = x.repeat(1, 1, 1, 32)
    return F.scaled_dot_product_attention(heads, heads.sin(), heads.cos(), mask).transpose(1, 2)[..., ::31]


@case("2|1,5|3,8", parts=lambda: [nn.Transformer(8, 2, 1, 1, 8, batch_first=True)])
def transformer(model, x):
    return model(x, x, tgt_mask=torch.full((x.shape[1],) * 2, -torch.inf).triu(1), tgt_is_causal=True)


@case("2|1,64|80")
def complex_numbers(x):
    window = torch.hann_window(16)
    spectrum = torch.stft(x, 16, 4, window=window, return_complex=True)
    turns = torch.polar(torch.ones(4), torch.arange(4.0))
    rotated = torch.view_as_real(torch.view_as_complex(x[:, :8].reshape(-1, 4, 2)) * turns[None])
    filtered = torch.fft.irfft(torch.fft.rfft(x, norm="ortho")[:, :9].conj() / (2 + 1j), 16)
    return spectrum.abs(), torch.istft(spectrum * 2, 16, 4, window=window), rotated, filtered, torch.fft.fft2(x).imag


@case("2,3")
def extremes_pass_nan_on(x):
    y = torch.cat([x, torch.tensor([[torch.inf, torch.nan, -torch.inf]])])
    return y.amax(1), y.min(), *y.max(1), y.argmin(1), y.logsumexp(1), (x > 0).sort().values


@case("4,3")
def quantized(x):
    import torch.ao.quantization.fx._decomposed

    ops, scales, zeros = torch.ops.quantized_decomposed, torch.tensor([0.1, 0.02, 0.3]), torch.tensor([0, 3, -2])
    whole, channels = (0.05, 3, -128, 127, torch.int8), (scales, zeros, 1, -127, 127, torch.int8)
    return (
        ops.dequantize_per_tensor(ops.quantize_per_tensor(x, *whole), *whole),
        ops.dequantize_per_channel(ops.quantize_per_channel(x, *channels), *channels),
        torch.fake_quantize_per_tensor_affine(x, 0.1, 2, 0, 15),
    )


# Control flow


@case("3|1,4")
def branches(x):
    by_data = torch.cond(x[0, 0] > 0, lambda x: (x.sin(), x + 1), lambda x: (x.cos(), x * x.shape[0]), (x,))
    return by_data, torch.cond(x.shape[0] > 2, lambda x: x + 1, lambda x: x - 1, (x,))


@case("3|1,4")
def loops(x):
    def body(count, y):
        z = y * 2
        z[:, 0] += x[:, 1]
        return count + 1, z

    doubled = while_loop(lambda count, y: y.abs().sum() < 100, body, (torch.tensor(0), x.clone()))
    never = while_loop(lambda y: y.sum() > 1e6, lambda y: (y + 1,), (x.clone(),))
    sums = scan(lambda total, row: (total + row, total * row), torch.zeros(4), x)
    return doubled, never, sums, map_rows(lambda row: row.flip(0), x)
