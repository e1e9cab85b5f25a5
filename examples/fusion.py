"""Fuse log(exp(x) + 1) into one SoftPlus: mo model.onnx --extensions fusion.py"""

from mo import Builder, Node, Tensor, rule
from mo.middle.matching import either_order, made_by


@rule("Log")
def fuse_softplus(b: Builder, log: Node) -> Tensor | None:
    if add := made_by(log.inputs[0], "Add"):
        for term, one in either_order(add):
            if (exp := made_by(term, "Exp")) and one.scalar == 1 and term.shape == add.output.shape:
                return b.SoftPlus(exp.inputs[0])
    return None
