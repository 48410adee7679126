import json
import re
import shlex
from base64 import b64decode
from html.parser import HTMLParser

import pytest

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.engine.record import first_mismatch
from wingroot.lab.analysis.compare import compare
from wingroot.lab.analysis.matrix import Matrix
from wingroot.lab.analysis.summary import summarise
from wingroot.lab.analysis.tune import Try, conclude, fresh_seed
from wingroot.lab.analysis.variables import Target
from wingroot.lab.report import samples
from wingroot.lab.report.page import write_report
from wingroot.lab.run.trials import run_trial
from wingroot.service.record_file import open_record
from wingroot.settings.load import load_rules

SEED = 41
ODD_NAME = r"<b>$\x$ & co"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.tags, self.texts = path.read_text(encoding="utf-8"), [], []
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if data.strip():
            self.texts.append((self.tags[-1][0], data))

    def said(self, *tags):
        return [text for tag, text in self.texts if tag in tags]

    def records(self):
        return [b64decode(each["href"].partition(",")[2]) for _, each in self.tags if "download" in each]


def match_of(game, *sets):
    definition = load_game(game)
    rules = load_rules(definition, None, sets)
    setup = choose_setup(definition, rules)
    return Match(definition, rules, setup, choose_seats(definition, setup, ["veteran"], humans=False))


def reported(folder, *matches, games=20, command=("simulate",)):
    results, outcomes = run_trial(matches, games, SEED), matches[0].definition.outcomes(matches[0].setup)
    result = (summarise if len(matches) == 1 else compare)(results, outcomes, SEED)
    write_report(folder / "report.html", command, result, matches, SEED)
    return result, Page(folder / "report.html")


@pytest.mark.parametrize("game", ["dogfight", "patrol", "trench", "bomber", "sortie"])
def test_a_report_has_a_record_that_replays_for_each_outcome_of_the_run(tmp_path, game):
    summary, page = reported(tmp_path, match_of(game), games=4)
    endings = []
    for data in page.records():
        (tmp_path / "game.json").write_bytes(data)
        match, record = open_record(tmp_path / "game.json")
        assert first_mismatch(match.game, record) is None
        endings.append(record.last.outcome.name)
    assert endings == [name for name, share in summary.outcomes.items() if share.count]


def test_a_report_loads_nothing(tmp_path):
    _, page = reported(tmp_path, match_of("dogfight"))
    links = [value for _, each in page.tags for key, value in each.items() if key.endswith(("href", "src"))]
    links += re.findall(r"url\((.{5})", page.source)
    assert links
    assert all(link.startswith(("#", "data:")) for link in links)


def test_a_comparison_gives_its_verdict_its_changes_its_seed_and_its_command(tmp_path):
    command = ["compare", "dogfight", "--rules", "Tom's rules.toml", "--set", "guns.bursts=1"]
    base, changed = match_of("dogfight", "rounds=20"), match_of("dogfight", "rounds=20", "guns.bursts=1")
    result, page = reported(tmp_path, base, changed, command=command)
    assert result.verdict in page.said("p")
    assert any(f"Seed {SEED}." in text for text in page.said("p"))
    assert "guns.bursts|10|1|Setting|Standard|In this run|rounds|30|20" in "|".join(page.said("th", "td"))
    assert shlex.split("".join(page.said("span"))) == ["wingroot", *command]
    assert {json.loads(data)["rules"]["guns"]["bursts"] for data in page.records()} == {10, 1}


def test_a_name_from_a_file_stays_text_in_the_words_and_the_plots(tmp_path):
    pilots = 'pilots=[{aircraft="camel"}]'
    sides = f"[{{name='{ODD_NAME}', {pilots}}}, {{name='B', {pilots}}}]"
    _, page = reported(tmp_path, match_of("dogfight", f"scenarios.duel.sides={sides}"))
    assert f"first: {ODD_NAME}" in page.said("text")
    assert f"first: {ODD_NAME}" in page.said("th")
    assert "b" not in [tag for tag, _ in page.tags]


def test_an_outcome_too_rare_to_find_again_is_owned_up_to(tmp_path, monkeypatch):
    monkeypatch.setattr(samples, "MOST_SEARCHED", 1)
    _, page = reported(tmp_path, match_of("dogfight"))
    assert len(page.records()) == 1
    assert any(text.startswith("None of the first 1") for text in page.said("p"))


def test_a_path_that_cannot_be_written_gets_a_sentence(tmp_path):
    with pytest.raises(BadInput, match=r"Cannot write .*nowhere"):
        reported(tmp_path / "nowhere", match_of("dogfight"), games=1)


def matrix_page(folder, score, cost, partial=False):
    matrix = Matrix([ODD_NAME, "Pup", "Taube"], score, cost, 100, SEED, 0, 0, partial)
    write_report(folder / "report.html", ["matrix"], matrix, [match_of("dogfight")], SEED)
    return Page(folder / "report.html")


def test_a_matrix_is_a_heat_map_and_a_ranking(tmp_path):
    page = matrix_page(tmp_path, [[0.5, 0.37, 0.83], [0.63, 0.5, 0.91], [0.17, 0.09, 0.5]], [120, 160, 50])
    assert "50 37 83 63 50 91 17 9 50" in " ".join(page.said("text"))
    assert page.said("text").count(ODD_NAME) == 3
    assert page.said("th")[-3:] == ["Pup", ODD_NAME, "Taube"]
    assert any(text.startswith("Pup did best, with 77.0% (") for text in page.said("p"))


def test_a_stopped_matrix_says_so_and_claims_no_intervals(tmp_path):
    score = [[0.5, 0.25, None], [0.75, 0.5, None], [None, None, 0.5]]
    page = matrix_page(tmp_path, score, [76, 132, None], partial=True)
    assert any(text.startswith("Stopped early") for text in page.said("p"))
    assert page.said("td") == ["75.0%", "132", "25.0%", "76"]


@pytest.mark.parametrize("confirmed", [True, False])
def test_a_tuning_shows_its_tries_and_games_from_the_run_that_confirmed_it(tmp_path, confirmed):
    base, tuned, target = match_of("dogfight"), match_of("dogfight", "guns.bursts=3"), Target("score", 0)
    check = summarise(run_trial([tuned], 10, fresh_seed(SEED)), ["first", "second"], fresh_seed(SEED))
    tuning = conclude([Try({"guns.bursts": 3}, 10, check.score)], target, check if confirmed else None, SEED)
    write_report(tmp_path / "report.html", ["tune"], tuning, [base, tuned], SEED)
    page = Page(tmp_path / "report.html")
    assert tuning.verdict in page.said("p")
    assert "guns.bursts=3" in page.said("th")
    assert {json.loads(data)["rules"]["guns"]["bursts"] for data in page.records()} == (
        {3} if confirmed else set()
    )
    assert (f"dogfight-{fresh_seed(SEED)}-" in page.source) == confirmed
