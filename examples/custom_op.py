"""Teach mo the ONNX op com.example.Snake, x + sin(alpha * x)^2 / alpha: mo model.onnx --extensions custom_op.py"""

from mo import Builder, Tensor, translator


@translator("Snake", domain="com.example")
def snake(b: Builder, x: Tensor, *, alpha: float = 1.0) -> Tensor:
    wave = b.Sin(b.Multiply(x, alpha))
    return b.Add(x, b.Divide(b.Multiply(wave, wave), alpha))
