from mo.legacy.replacement import BackReplacementPattern

__all__ = ["BackReplacementPattern"]
