from mo.legacy.factory import Op

__all__ = ["Op"]
