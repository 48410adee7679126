"""The games as environments for reinforcement learning: PettingZoo for two sides, Gymnasium for one."""

from wingroot.common.extras import how_to_install

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ImportError:
    raise ImportError(f"The environments need Gymnasium and PettingZoo. {how_to_install('envs')}") from None

from wingroot.envs.solo import SoloEnv
from wingroot.envs.two_sided import TwoSidedEnv

__all__ = ["SoloEnv", "TwoSidedEnv"]
