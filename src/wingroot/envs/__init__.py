"""The games as environments for reinforcement learning: PettingZoo for two sides, Gymnasium for one."""

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ImportError:
    raise ImportError(
        "The environments need Gymnasium and PettingZoo: in your clone of Wingroot, run pip install"
        ' ".[envs]".'
    ) from None

from wingroot.envs.solo import SoloEnv
from wingroot.envs.two_sided import TwoSidedEnv

__all__ = ["SoloEnv", "TwoSidedEnv"]
