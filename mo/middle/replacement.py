from mo.legacy.replacement import MiddleReplacementPattern

__all__ = ["MiddleReplacementPattern"]
