"""The built-in passes. This module stands for the folder `extensions/`, which lies beside `mo/`.

The top-level name `extensions` may be a user's own package, so it is never imported.
"""

from pathlib import Path
from typing import TYPE_CHECKING

__path__ = [str(Path(__file__).parents[1] / "extensions")]

if TYPE_CHECKING:
    from extensions.pipeline import BEFORE_WRITING, PIPELINE
else:
    from mo.built_in.pipeline import BEFORE_WRITING, PIPELINE

__all__ = ["BEFORE_WRITING", "PIPELINE"]
