from mo.legacy.extractor import FrontExtractorOp

__all__ = ["FrontExtractorOp"]
