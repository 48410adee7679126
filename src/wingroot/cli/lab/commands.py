"""`wingroot simulate`, `compare`, `matrix` and `tune`. They import lazily, so that `--help` is quick."""

from wingroot.cli.lab.options import (
    Bots,
    Changes,
    ClusterAddress,
    Games,
    Jobs,
    PairGames,
    Record,
    Report,
    Tries,
    Types,
    Vary,
    Wanted,
)
from wingroot.cli.list_options import reads_a_list
from wingroot.cli.options import Aircraft, Game, Json, Roster, RulesFile, Scenario, Seed, Sets
from wingroot.common.errors import BadInput


@reads_a_list
def simulate(
    game: Game,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Bots = "veteran",
    games: Games = 1000,
    seed: Seed = None,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    record: Record = None,
    report: Report = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Play many games between bots, and say how they came out."""
    from wingroot.cli.lab.matches import MatchOptions
    from wingroot.cli.lab.running import Run
    from wingroot.cli.lab.wording import of_summary
    from wingroot.lab.analysis.summary import summarise

    match = MatchOptions(game, rules_file, sets, roster, scenario, bots).match(aircraft)
    run = Run(seed, jobs, cluster, report)
    with run.until_stopped():
        run.play("Playing", [[match]], [games], record)
    run.exit_if_empty(run.results)
    summary = summarise(run.results[0], match.definition.outcomes(match.setup), run.seed)
    run.answer(as_json, summary, of_summary(match, summary), [match])


@reads_a_list
def compare(
    game: Game,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Bots = "veteran",
    games: Games = 1000,
    seed: Seed = None,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    record: Record = None,
    report: Report = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Changes = None,
) -> None:
    """Say what a change of rules does, by playing the same seeds with it and without."""
    from msgspec.structs import replace

    from wingroot.cli.lab.matches import MatchOptions
    from wingroot.cli.lab.running import Run
    from wingroot.cli.lab.wording import of_comparison
    from wingroot.lab.analysis import compare as comparing

    options = MatchOptions(game, rules_file, None, roster, scenario, bots)
    if not sets:
        raise BadInput(
            "Say what to change, with --set KEY=VALUE. --rules gives the rules to compare it with."
        )
    base, changed = matches = [options.match(aircraft), options.match(aircraft, sets)]
    outcomes = list(base.definition.outcomes(base.setup))
    if outcomes != list(changed.definition.outcomes(changed.setup)):
        raise BadInput("That changes the number of sides, so the outcomes cannot be compared.")
    run = Run(seed, jobs, cluster, report)
    with run.until_stopped():
        run.play("Comparing", [matches], [games], record)
    run.exit_if_empty(run.results)
    found = comparing.compare(run.results[0], outcomes, run.seed)
    found = replace(
        found, base=run.marked_if_partial(found.base), changed=run.marked_if_partial(found.changed)
    )
    run.answer(as_json, found, of_comparison(base, found), matches)


@reads_a_list
def matrix(
    game: Game,
    scenario: Scenario = None,
    aircraft: Types = None,
    roster: Roster = None,
    bots: Bots = "veteran",
    games: PairGames = 1000,
    seed: Seed = None,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    record: Record = None,
    report: Report = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Fly every aircraft against every other, and suggest a points cost for each."""
    from wingroot.cli.lab.matches import MatchOptions
    from wingroot.cli.lab.running import Run
    from wingroot.cli.lab.wording import of_matrix
    from wingroot.common.names import plain
    from wingroot.lab.analysis.matrix import pairings, tabulate

    options = MatchOptions(game, rules_file, sets, roster, scenario, bots)
    types = options.types(aircraft)
    keys, legs = list(types), pairings(len(types), games)
    trials = [[options.duel(keys[i], keys[j])] for i, j, _ in legs]
    folders = [record / f"{plain(keys[i])}-{plain(keys[j])}" for i, j, _ in legs] if record else None
    run = Run(seed, jobs, cluster, report)
    with run.until_stopped():
        run.play("Pairing off", trials, [count for _, _, count in legs], folders)
    run.exit_if_empty(run.results)
    table = run.marked_if_partial(tabulate(list(types.values()), run.results, games, run.seed))
    run.answer(as_json, table, of_matrix(table), trials[0])


@reads_a_list
def tune(
    game: Game,
    vary: Vary,
    target: Wanted,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Bots = "veteran",
    games: Games = 1000,
    tries: Tries = 20,
    seed: Seed = None,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    record: Record = None,
    report: Report = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Find the settings that give a result, and confirm them on fresh seeds."""
    from wingroot.cli.lab.matches import MatchOptions
    from wingroot.cli.lab.running import Run
    from wingroot.cli.lab.wording import of_tuning
    from wingroot.engine.match import Match
    from wingroot.lab.analysis.summary import Summary, summarise
    from wingroot.lab.analysis.tune import Settings, Try, as_sets, best, conclude, fresh_seed, search
    from wingroot.lab.analysis.variables import read_target, read_variables

    options = MatchOptions(game, rules_file, sets, roster, scenario, bots)
    base = options.match(aircraft)
    outcomes = list(base.definition.outcomes(base.setup))
    variables, wanted = read_variables(options.definition, options.rules, vary), read_target(target, outcomes)
    run = Run(seed, jobs, cluster, report)
    tried: list[Try] = []

    def measure(settings: Settings, count: int) -> Summary:
        (results,) = run.play(
            f"Try {len(tried) + 1}", [[options.match(aircraft, as_sets(settings))]], [count]
        )
        return summarise(results, outcomes, run.seed)

    def tuned() -> Match:
        return options.match(aircraft, as_sets(best(tried, wanted).settings))

    confirmed, fresh = None, fresh_seed(run.seed)
    with run.until_stopped():
        for each in search(variables, wanted, measure, games, run.seed, tries):
            tried.append(each)
        (results,) = run.play("Confirming", [[tuned()]], [games], record, fresh)
        confirmed = summarise(results, outcomes, fresh)
    run.exit_if_empty(tried)
    tuning = conclude(tried, wanted, confirmed, run.seed)
    run.answer(as_json, tuning, of_tuning(tuned(), tuning), [base, tuned()])
