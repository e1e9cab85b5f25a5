from mo.ops.elementwise import (
    Add,
    Divide,
    Equal,
    FloorMod,
    Greater,
    GreaterEqual,
    Less,
    LessEqual,
    LogicalAnd,
    LogicalOr,
    LogicalXor,
    Maximum,
    Minimum,
    Mod,
    Multiply,
    NotEqual,
    Power,
    Subtract,
)

Div, Mul, Pow, Sub = Divide, Multiply, Power, Subtract

__all__ = [
    "Add", "Div", "Equal", "FloorMod", "Greater", "GreaterEqual", "Less", "LessEqual", "LogicalAnd", "LogicalOr",
    "LogicalXor", "Maximum", "Minimum", "Mod", "Mul", "NotEqual", "Pow", "Sub",
]  # fmt: skip
