"""The mathematics: numpy and msgspec only, with no Qt, no files and no printing.

Only the names in `__all__` are public.
"""

from lvbgui.engine.gacha.pity.ramp import LVBDistribution, create_model

__all__ = ["LVBDistribution", "create_model"]
