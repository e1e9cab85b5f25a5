from mo.legacy.extractor import get_onnx_opset_version, onnx_attr

__all__ = ["get_onnx_opset_version", "onnx_attr"]
