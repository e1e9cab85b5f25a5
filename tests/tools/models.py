"""Small models, faulty passes and a way to run the command, for the tools' tests."""

import onnx

from mo.cli.main import run
from mo.middle.passes import rule
from tests.oracles import noise, onnx_model


def perceptron(weights=None, alpha=0.1):
    text = f"""(float[N,64] x) => (y) {{
        hidden = MatMul(x, w) bent = Elu<alpha={alpha}>(hidden) squashed = Tanh(bent) y = MatMul(squashed, v) }}"""
    return onnx_model(text, w=noise(64, 64) / 8 if weights is None else weights, v=noise(64, 32))


def wrong_tanh(factor):
    """A rule that is off by `factor`."""

    @rule("Tanh")
    def tanh_by_sigmoid(b, node):
        return b.Multiply(b.Subtract(b.Sigmoid(b.Multiply(node.inputs[0], 2.0)), 0.5), 2.0 * factor)

    return tanh_by_sigmoid


def shifted(op, amount):
    """A rule that adds to the result of an op."""

    @rule(op, phase="back")
    def shift(b, node):
        once = b.annotated(foldable=False)
        return b.Add(once.rebuild(node, *node.inputs), amount) if node.meta.foldable else None

    return shift


def saved(model, path):
    onnx.save(model, path)
    return path


def command(capsys, *arguments):
    """The exit status, standard output and standard error."""
    status = run([str(argument) for argument in arguments])
    return status, *capsys.readouterr()
