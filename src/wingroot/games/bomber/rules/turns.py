"""A turn, in the order of B19. It stops wherever the player has something to decide."""

from msgspec.structs import replace

from wingroot.engine.draft import Cut
from wingroot.gamekit.hexes.flight import Flew, Move, fly
from wingroot.games.bomber.model.actions import ManGuns
from wingroot.games.bomber.model.events import Flak, Held, NewTurn
from wingroot.games.bomber.model.state import Approach, Leg, Target
from wingroot.games.bomber.rules import attacks, crew, mission, rolls
from wingroot.games.bomber.rules.damage import lasting
from wingroot.games.bomber.rules.damage.hits import Damage
from wingroot.games.bomber.rules.ending import RaidDraft, finish, leave
from wingroot.games.bomber.rules.handling import handling


def _leg(draft: RaidDraft) -> Leg:
    assert draft.state.leg, "the turn's move has been flown"
    return draft.state.leg


def _suffer(draft: RaidDraft, damage: Damage) -> None:
    if damage.condition is not draft.state.condition:
        draft.state = replace(draft.state, condition=damage.condition)
    draft.events += damage.events
    if damage.condition.destroyed:
        finish(draft, "destroyed")
        raise Cut


def move(draft: RaidDraft, chosen: Move) -> None:
    rules, state = draft.rules, draft.state
    flown = fly(mission.area(rules), handling(rules, state.condition), state.position, chosen)
    draft.events += NewTurn(state.moves + 1), Flew.of(0, state.position, chosen, flown)
    leg = Leg(flown.entered, chosen.levels, mission.is_run(state, chosen, flown.entered), flown.exit)
    draft.state = replace(state, position=flown.end, moves=state.moves + 1, leg=leg)
    # With one extinguisher, or one free man, there is nothing to weigh.
    if (most := crew.most_fighting(rules, state.condition)) > 1:
        draft.set(phase="fire")
    else:
        persist(draft, crew.fire_parties(rules, state.condition)[0].men if most else ())


def persist(draft: RaidDraft, fighting: tuple[int, ...]) -> None:
    rules, leg, level = draft.rules, _leg(draft), draft.state.position.level
    if fighting:
        draft.set(fighting=fighting)
    if lasting.anything_lasts(rules, draft.state.condition):
        turn = lasting.Turn(leg.levels, mission.is_low(rules, level), len(fighting))
        _suffer(draft, lasting.persist(rules, draft.state.condition, turn, draft.dice))
    for battery in mission.firing(rules, draft.state, leg.entered):
        salvo = attacks.flak(rules, draft.state.condition, level, leg.levels, draft.dice)
        draft.tell(Flak(battery, salvo.faces, salvo.bursts))
        _suffer(draft, salvo.damage)
    if leg.bombing_run and crew.free(rules, draft.state.condition, fighting):
        draft.set(phase="drop")
        return
    if leg.bombing_run:
        draft.tell(Held(chosen=False))
    fly_on(draft)


def drop(draft: RaidDraft, target: Target) -> None:
    state = draft.state
    aimer = crew.bomb_aimer(draft.rules, state.condition, state.fighting)
    assert aimer is not None, "the bombs are offered only when a man is free"
    fell = rolls.bombs(draft.rules, aimer, state.position.level, draft.dice)
    draft.tell(replace(fell, target=target.name))
    draft.set(
        bombs="hit" if fell.hit else "missed",
        target=target.hex,
        condition=replace(state.condition, laden=False),
    )
    fly_on(draft)


def fly_on(draft: RaidDraft) -> None:
    rules, state = draft.rules, draft.state
    if way_out := _leg(draft).exit:
        leave(draft, way_out)
        return
    if not mission.beyond_coast(rules, state.position.hex):
        _end_turn(draft)
        return
    sighted = rolls.fighter(rules, mission.fighter_needs(rules, state, state.position.level), draft.dice)
    draft.tell(sighted)
    if sighted.approach is None:
        _end_turn(draft)
        return
    crews = crew.gun_crews(rules, state.condition, state.fighting, sighted.approach)
    if len(crews) > 1 or mission.can_corkscrew(rules, state):
        draft.set(phase="guns", fighter=sighted.approach)
    else:
        hold_steady(draft, sighted.approach, crews[0])


def hold_steady(draft: RaidDraft, approach: Approach, crews: ManGuns) -> None:
    condition, levels = draft.state.condition, _leg(draft).levels
    _after_pass(draft, attacks.fighter_pass(draft.rules, condition, approach, crews, levels, draft.dice))


def corkscrew(draft: RaidDraft, approach: Approach) -> None:
    draft.set(corkscrews=draft.state.corkscrews + 1)
    condition, levels = draft.state.condition, _leg(draft).levels
    _after_pass(draft, attacks.corkscrew(draft.rules, condition, approach, levels, draft.dice))


def _after_pass(draft: RaidDraft, attack: attacks.FighterPass) -> None:
    draft.events += attack.shots
    _suffer(draft, attack.damage)
    _end_turn(draft)


def _end_turn(draft: RaidDraft) -> None:
    draft.state = replace(draft.state, phase="move", leg=None, fighting=(), fighter=None)
    if mission.must_crash_land(draft.rules, draft.state):
        finish(draft, "crash-landed")
