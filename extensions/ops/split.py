from mo.ops.slicing import Split, VariadicSplit

__all__ = ["Split", "VariadicSplit"]
