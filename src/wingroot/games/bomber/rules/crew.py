"""Who aboard is fit, and the jobs that they can take (B3, B6, B22, B24, B25)."""

from functools import lru_cache
from itertools import combinations, permutations

from wingroot.engine.memo import keeps_last_answer
from wingroot.games.bomber.model.actions import FightFire, ManGuns
from wingroot.games.bomber.model.condition import Condition, Gun, Man
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach

BEARING: dict[Approach, tuple[Gun, ...]] = {
    "front": ("nose",),
    "port": ("rear",),
    "starboard": ("rear",),
    "rear": ("rear", "ventral"),
    "below": ("ventral",),
}


def out_of_action(rules: Rules, man: Man) -> bool:
    return man.hits >= rules.crew.hits


def is_fit(rules: Rules, man: Man) -> bool:
    return not (man.passed_out or out_of_action(rules, man))


@keeps_last_answer
def fit(rules: Rules, condition: Condition) -> tuple[int, ...]:
    """The posts of the fit men."""
    return tuple([post for post, man in enumerate(condition.crew) if is_fit(rules, man)])


def at_controls(rules: Rules, condition: Condition) -> int | None:
    """The post of the man who is flying: the first who is fit (B24)."""
    posts = fit(rules, condition)
    return posts[0] if posts else None


def free(rules: Rules, condition: Condition, fighting: tuple[int, ...] = ()) -> list[int]:
    """The fit men who are neither flying nor fighting a fire."""
    return _free_of(fit(rules, condition), fighting)


def _free_of(posts: tuple[int, ...], fighting: tuple[int, ...]) -> list[int]:
    return [post for post in posts[1:] if post not in fighting]


def bomb_aimer(rules: Rules, condition: Condition, fighting: tuple[int, ...]) -> int | None:
    """The observer if he is free, or else the co-pilot (B25)."""
    return max(free(rules, condition, fighting), default=None)


def most_fighting(rules: Rules, condition: Condition) -> int:
    """How many can fight the cabin fire. Each needs an extinguisher (B6)."""
    return min(len(free(rules, condition)), condition.extinguishers) if condition.fire != "none" else 0


def fire_parties(rules: Rules, condition: Condition) -> tuple[FightFire, ...]:
    """Smallest first, and the observer before the co-pilot, who may be wanted at the controls (B6)."""
    return tuple(
        FightFire(men)
        for count in range(1, most_fighting(rules, condition) + 1)
        for men in reversed([*combinations(free(rules, condition), count)])
    )


def gun_crews(
    rules: Rules, condition: Condition, fighting: tuple[int, ...], approach: Approach
) -> tuple[ManGuns, ...]:
    """Every way to man as many of the guns that bear as can be manned (B22)."""
    return _gun_crews(fit(rules, condition), fighting, condition.guns_out, approach)


@lru_cache(maxsize=1024)
def _gun_crews(
    posts: tuple[int, ...], fighting: tuple[int, ...], guns_out: tuple[Gun, ...], approach: Approach
) -> tuple[ManGuns, ...]:
    gunners = _free_of(posts, fighting)
    guns = [gun for gun in BEARING[approach] if gun not in guns_out]
    count = min(len(gunners), len(guns))
    return tuple(
        ManGuns(tuple(zip(men, manned, strict=True)))
        for men in combinations(gunners, count)
        for manned in permutations(guns, count)
    )
