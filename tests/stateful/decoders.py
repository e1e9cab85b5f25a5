"""Tiny decoders in the forms that exporters write, and generation with them."""

import re
from dataclasses import dataclass, field

import numpy as np

from tests.oracles import CORE, EXACT, noise, onnx_model, onnxruntime_answers, read_ir

WORDS, HEADS, WIDTH, LAYERS = 20, 4, 8, 2
HIDDEN = HEADS * WIDTH
LOWEST = float(np.finfo(np.float32).min)


def ints(*values):
    return np.array(values, np.int64)


@dataclass
class Decoder:
    """
    repeat   how the `kv_heads` reach the queries: by expand, gather or the product's own broadcast
    masking  add, select (on the scores) or guard (minus infinity, and zeros for NaN)
    layout   of a cache: BHTD, BTHD, or packed (keys and values in one)
    merges   the products take the batch and the heads as one axis
    edits    replacements in the model's text
    """

    kv_heads: int = HEADS
    repeat: str = "expand"
    masking: str = "add"
    layout: str = "BHTD"
    merges: bool = False
    window: int = 0
    alibi: bool = False
    softcap: bool = False
    has_mask: bool = True
    shows_weights: bool = False
    batch: str = "B"
    edits: dict[str, str] = field(default_factory=dict)

    def weights(self):
        found = {"table": noise(WORDS, HIDDEN), "places": noise(128, HIDDEN), "head": noise(HIDDEN, WORDS, seed=1)}
        for layer in range(LAYERS):
            for seed, (name, heads) in enumerate(
                zip("qkvo", (HEADS, self.kv_heads, self.kv_heads, HEADS), strict=True)
            ):
                found[f"w{name}{layer}"] = noise(HIDDEN, heads * WIDTH, seed=4 * layer + seed) / 6
                found[f"b{name}{layer}"] = noise(heads * WIDTH, seed=4 * layer + seed) / 6
        return found | {
            "zero": 0, "one": 1, "two": 2, "first": ints(0), "second": ints(1), "third": ints(2), "pair": ints(1, 2),
            "split": ints(0, 0, -1, WIDTH), "join": ints(0, 0, -1), "scale": WIDTH**-0.5, "nothing": 0.0,
            "lowest": -np.inf if self.masking == "guard" else LOWEST, "window": self.window,
            "repeats": ints(1, 1, HEADS // self.kv_heads, 1, 1), "repeated": ints(0, HEADS, -1, WIDTH),
            "owners": np.arange(HEADS) // (HEADS // self.kv_heads), "slopes": noise(1, HEADS, 1, 1) / 4,
            "heads": ints(HEADS), "open": ints(-1), "width": ints(WIDTH), "block": 8, "end": ints(1 << 40),
            "last_two": ints(-2), "three_rows": ints(3, 0, -1, WIDTH),
        }  # fmt: skip

    def cache_shape(self, batch, length):
        usual = [batch, self.kv_heads, length, WIDTH]
        return {"BHTD": usual, "BTHD": [batch, length, self.kv_heads, WIDTH], "packed": [2, *usual]}[self.layout]

    def cache_names(self):
        return [f"{part}{layer}" for layer in range(LAYERS) for part in (["kv"] if self.layout == "packed" else "kv")]

    def model(self):
        declared = ",".join(map(str, self.cache_shape(self.batch, "P")))
        inputs = [f"int64[{self.batch},S] input_ids", f"int64[{self.batch},S] position_ids"]
        inputs += [f"int64[{self.batch},S] attention_mask"] * self.has_mask  # exporters do misname its length
        inputs += [f"float[{declared}] past_{name}" for name in self.cache_names()]
        outputs = ["logits", *(f"present_{name}" for name in self.cache_names()), *["weights0"] * self.shows_weights]
        body = self._prologue() + "".join(map(self._layer, range(LAYERS))) + f" logits = MatMul(h{LAYERS}, head)"
        text = f"({', '.join(inputs)}) => ({', '.join(outputs)}) {{ {body} }}"
        for old, new in self.edits.items():
            assert old in text
            text = text.replace(old, new)
        return onnx_model(text, **self.weights())

    def _prologue(self):
        axis = self.cache_shape("B", "P").index("P")
        text = f"""
            words = Gather(table, input_ids) where = Gather(places, position_ids) h0 = Add(words, where)
            ids_shape = Shape(input_ids) rows = Gather(ids_shape, first) new = Gather(ids_shape, one)
            cached = Shape<start={axis}, end={axis + 1}>(past_{self.cache_names()[0]}) past = Squeeze(cached)
            total = Add(past, new) keys = Range(zero, total, one) own = Range(past, total, one)
            queries = Unsqueeze(own, second) causal = LessOrEqual(keys, queries)
            by_head = Mul(rows, heads) merged = Concat<axis=0>(by_head, open, width) tokens = Gather(ids_shape, second)
            scores_shape = Concat<axis=0>(rows, heads, tokens, open) flat_shape = Concat<axis=0>(by_head, tokens, open)
        """
        seen = "causal"
        if self.window:
            text += " oldest = Sub(queries, window) recent = Greater(keys, oldest) near = And(causal, recent)"
            seen = "near"
        if self.has_mask:
            text += f" real = Cast<to=9>(attention_mask) row = Unsqueeze(real, pair) unpadded = And({seen}, row)"
            seen = "unpadded"
        text += f" visible = Identity({seen})"
        if self.alibi:
            return text + " far = Cast<to=1>(keys) tilt = Mul(far, slopes) bias = Where(visible, tilt, lowest)"
        return text + " bias = Where(visible, nothing, lowest)"

    def _layer(self, n):
        text = ""
        for x in "qkv":
            text += f" m{x} = MatMul(h{n}, w{x}{n}) a{x} = Add(m{x}, b{x}{n}) r{x} = Reshape(a{x}, split)"
            text += f" t{x} = Transpose<perm=[0,2,1,3]>(r{x})"
        text += "".join(self._extended(x, n) + self._repeated(x) for x in "kv")
        if self.layout == "packed":
            text += f" pk = Unsqueeze(ck, first) pv = Unsqueeze(cv, first) present_kv{n} = Concat<axis=0>(pk, pv)"
        if self.merges:
            text += " fq = Reshape(tq, merged) fk = Reshape(ek, merged) fv = Reshape(ev, merged)"
            text += " turned = Transpose<perm=[0,2,1]>(fk) flat = MatMul(fq, turned) raw = Reshape(flat, scores_shape)"
        else:
            text += " turned = Transpose<perm=[0,1,3,2]>(ek) raw = MatMul(tq, turned)"
        text += f" scaled = Mul(raw, scale) scores = {'Tanh' if self.softcap else 'Identity'}(scaled)"
        text += (
            " masked = Where(visible, scores, lowest)" if self.masking == "select" else " masked = Add(scores, bias)"
        )
        text += " soft = Softmax<axis=-1>(masked)"
        if self.masking == "guard":
            text += f" lost = IsNaN(soft) weights{n} = Where(lost, nothing, soft)"
        else:
            text += f" weights{n} = Identity(soft)"
        if self.merges:
            text += f" fw = Reshape(weights{n}, flat_shape) fo = MatMul(fw, fv) mixed = Reshape(fo, scores_shape)"
        else:
            text += f" mixed = MatMul(weights{n}, ev)"
        text += f""" back = Transpose<perm=[0,2,1,3]>(mixed) wide = Reshape(back, join) out = MatMul(wide, wo{n})
                     h{n + 1} = Add(h{n}, out)"""
        own = set(re.findall(r"([a-z]+) =", text)) - {"k", "v", "kv"}
        return re.sub(r"\b[a-z]+\b", lambda word: f"{word[0]}_{n}" if word[0] in own else word[0], text)

    def _extended(self, x, n):
        if self.layout == "packed":
            return f" g{x} = Gather(past_kv{n}, {'zero' if x == 'k' else 'one'}) c{x} = Concat<axis=2>(g{x}, t{x})"
        if self.layout == "BTHD":
            return (
                f" present_{x}{n} = Concat<axis=1>(past_{x}{n}, r{x}) c{x} = Transpose<perm=[0,2,1,3]>(present_{x}{n})"
            )
        return f" present_{x}{n} = Concat<axis=2>(past_{x}{n}, t{x}) c{x} = Identity(present_{x}{n})"

    def _repeated(self, x):
        if self.kv_heads == HEADS or self.repeat == "broadcast":
            return f" e{x} = Identity(c{x})"
        if self.repeat == "gather":
            return f" e{x} = Gather<axis=1>(c{x}, owners)"
        return f" u{x} = Unsqueeze(c{x}, third) x{x} = Expand(u{x}, repeats) e{x} = Reshape(x{x}, repeated)"

    def logits(self, ids, mask):
        """The original's answer for whole sequences, with empty caches."""
        empty = np.zeros(self.cache_shape(len(ids), 0), np.float32)
        feed = step_inputs(ids, mask, self.has_mask) | {f"past_{name}": empty for name in self.cache_names()}
        return onnxruntime_answers(self.model(), feed)["logits"]


def step_inputs(ids, mask, has_mask=True):
    positions = np.maximum(mask.cumsum(1) - 1, 0)[:, -ids.shape[1] :]
    return {"input_ids": ids, "position_ids": positions, **({"attention_mask": mask} if has_mask else {})}


def compile_stateful(converted):
    return CORE.compile_model(read_ir(converted), "CPU", {**EXACT, "KV_CACHE_PRECISION": "f32"})


def fused_layers(compiled):
    """How many attention layers the runtime has fused with their caches."""
    ops = compiled.get_runtime_model().get_ops()
    kinds = [(op.get_rt_info()["layerType"].astype(str), op.get_output_size()) for op in ops]
    return kinds.count(("ScaledDotProductAttention", 3))


def assert_generates(compiled, decoder, tolerance=2e-4, prompt=5):
    """A left-padded prompt, then steps of one and two tokens with reordered beams; and the same after a reset."""
    request, random = compiled.create_infer_request(), np.random.default_rng(0)
    for padding in ([0, 2, 4], [0]):
        rows = len(padding)
        ids, mask = np.zeros((rows, 0), np.int64), np.zeros((rows, 0), np.int64)
        for new in (prompt, 1, 2, 1):
            beams = random.integers(0, rows, rows) if ids.size else np.arange(rows)
            added = np.arange(new) >= np.array(padding)[:, None] * (decoder.has_mask and not ids.size)
            ids, mask = np.c_[ids[beams], random.integers(0, WORDS, (rows, new))], np.c_[mask[beams], added]
            feed = step_inputs(ids[:, -new:], mask, decoder.has_mask) | {"beam_idx": beams.astype(np.int32)}
            got, want = request.infer(feed)["logits"], decoder.logits(ids, mask)[:, -new:]
            assert np.isfinite(got).all()
            assert np.abs(got - want)[added].max() <= tolerance * np.abs(want).max()
        request.reset_state()
