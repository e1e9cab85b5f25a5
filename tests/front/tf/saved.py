"""Checkpoints, MetaGraphs and SavedModels, written without TensorFlow."""

import os

import numpy as np
from google.protobuf import text_format

import mo
from mo.front.tf import proto
from mo.front.tf.recognition import TABLE_MAGIC
from mo.front.tf.table import checksum
from tests.front.tf.text import dims, node, placeholder, stored
from tests.oracles import noise

DATA, INDEX = "variables/variables.data-00000-of-00001", "variables/variables.index"
_SEPARATOR = b"\0\xff\0\xff"


def varints(*numbers):
    encoded = bytearray()
    for number in numbers:
        while number >= 0x80:
            encoded.append(number & 0x7F | 0x80)
            number >>= 7
        encoded.append(number)
    return bytes(encoded)


def crc(content):
    return checksum(np.frombuffer(content, np.uint8))


def block(entries):
    return b"".join(varints(0, len(key), len(value)) + key + value for key, value in entries) + b"\0\0\0\0\1\0\0\0"


def table(content, compression=0):
    """A table of one block of data."""

    def sealed(part):
        return part + crc(part).to_bytes(4, "little")

    data = sealed(content + bytes([compression]))
    index = block([(b"\xff", varints(0, len(content)))])
    return data + sealed(index + b"\0") + varints(0, 0, len(data), len(index)).ljust(40, b"\0") + TABLE_MAGIC


def message(kind, text):
    return text_format.Parse(text, proto.message_class(kind)()).SerializeToString()


def bundle(tensors, shards=1):
    """The index's block and the shards, for float32 arrays by their keys. Each begins at an odd byte."""
    entries, data = [(b"", message("BundleHeader", f"num_shards: {shards}"))], [b""] * shards
    for place, (key, array) in enumerate(sorted(tensors.items())):
        shard, content = place % shards, array.tobytes()
        where = f"shard_id: {shard} offset: {len(data[shard]) + 1} size: {len(content)} crc32c: {crc(content)}"
        entries.append((key.encode(), message("BundleEntry", f"dtype: 1 shape {{ {dims(array.shape)} }} {where}")))
        data[shard] += b"\0" + content
    return block(entries), data


def write_checkpoint(prefix, tensors, shards=1):
    index, data = bundle(tensors, shards)
    parts = {f".data-{shard:05}-of-{shards:05}": content for shard, content in enumerate(data)}
    for suffix, content in {".index": table(index), **parts}.items():
        with open(f"{prefix}{suffix}", "wb") as file:  # noqa: PTH123
            file.write(content)


def variable(name, shape, op="VariableV2"):
    return node(name, op, dtype="type: DT_FLOAT", shape=f"shape {{ {dims(shape)} }}")


def saver(keys, part=""):
    """The nodes that restore variables from their keys, as `restore`."""
    text = stored("file", [], 'string_val: "model"', dtype="STRING")
    text += stored("keys", [len(keys)], f"string_val: {list(keys.values())}", dtype="STRING")
    text += stored("parts", [len(keys)], f'string_val: "{part}"', dtype="STRING")
    text += node("read", "RestoreV2", "file", "keys", "parts")
    text += "".join(node(f"{name}/Assign", "Assign", name, f"read:{port}") for port, name in enumerate(keys))
    return text + node("restore", "NoOp", *(f"^{name}/Assign" for name in keys))


def signature(key, inputs, outputs):
    sides = {"inputs": inputs, "outputs": outputs}
    ports = (f'{side} {{ key: "{name}" value {{ name: "{x}" }} }}' for side in sides for name, x in sides[side].items())
    return f'signature_def {{ key: "{key}" value {{ {" ".join(ports)} }} }}'


def meta_graph(graph, *signatures, tags=("serve",)):
    restoring = 'saver_def { restore_op_name: "restore" }' * ('name: "restore"' in graph)
    return f"meta_info_def {{ tags: {list(tags)} }} graph_def {{ {graph} }} {restoring} {' '.join(signatures)}"


def saved_model(*meta_graphs):
    return "".join(f"meta_graphs {{ {text} }}" for text in meta_graphs)


# y = x @ w + b, whose variables are saved under other names.
W, B = noise(4, 300), noise(300, seed=1)
TENSORS = {"layer/kernel": W, "layer/bias": B}
LAYER = (
    placeholder("x", [-1, 4])
    + variable("w", [4, 300])
    + variable("b", [300])
    + node("product", "MatMul", "x", "w")
    + node("y", "AddV2", "product", "b")
)
SAVER = saver({"w": "layer/kernel", "b": "layer/bias"})
SERVING = signature("serving_default", {"rows": "x:0"}, {"scores": "y:0"})


def write_saved_model(folder, *meta_graphs, tensors=TENSORS, shards=1):
    (folder / "variables").mkdir(parents=True, exist_ok=True)
    text = saved_model(*(meta_graphs or [meta_graph(LAYER + SAVER, SERVING)]))
    (folder / "saved_model.pb").write_bytes(b"\x08\x01" + message("SavedModel", text))
    write_checkpoint(folder / "variables" / "variables", tensors, shards)
    return folder


def samples():
    """For the damage tests: a SavedModel, the block of its index and its data, with a separator between them."""
    keeping = node("step", "AssignAdd", "b", "b", "^y") + node("z", "Identity", "y", "^step")
    text = saved_model(meta_graph(LAYER + SAVER + keeping, SERVING.replace("y:0", "z:0")))
    index, (data,) = bundle(TENSORS)
    models = (text.encode(), b"\x08\x01" + message("SavedModel", text))
    return [_SEPARATOR.join([model, index, data[:64]]) for model in models]


def read(sample, folder):
    """The index gets its checksum after the damage, which would otherwise never reach its parser."""
    model, index, data, *_ = [*sample.split(_SEPARATOR), b"", b""]
    data += bundle(TENSORS)[1][0][len(data) :]
    (folder / "variables").mkdir(exist_ok=True)
    files = {"saved_model.pb": model, INDEX: table(index, compression=index[:1] > b"\x20"), DATA: data}
    for name, content in files.items():
        (folder / name).unlink(missing_ok=True)  # an earlier model may still map it
        (folder / name).write_bytes(content)
        os.utime(folder / name, (0, 0))  # a new file is waited for
    mo.convert_model(folder).to_ir()
