from mo.legacy.rank import Rank

__all__ = ["Rank"]
