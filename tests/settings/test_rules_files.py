"""A user's rules, laid over the shipped ones."""

import pytest
from msgspec.structs import replace

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.games.dogfight.model.setup import GroundTarget
from wingroot.settings.load import as_toml, load_rules

DEFINITION = load_game("dogfight")
SHIPPED = load_rules(DEFINITION)
GAME = 'game = "dogfight"\n'
BRISTOL = """
[aircraft.bristol]
name = "Bristol Fighter"
structure = 14
move = 6
to_45 = 1
to_90 = 3
to_180 = "n/a"
front = 1
"""
SIDES = """sides = [
    { name = "Français", pilots = [{ aircraft = "spad", along = 3.5 }] },
    { name = "B", edge = "north", pilots = [{ aircraft = "dr1" }] },
]
"""


@pytest.fixture
def load(tmp_path):
    def from_text(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return load_rules(DEFINITION, str(path))

    return from_text


def test_a_file_holds_only_what_it_changes(load):
    pup = replace(SHIPPED.aircraft["pup"], structure=14)
    assert load(GAME + "[aircraft.pup]\nstructure = 14") == replace(
        SHIPPED, aircraft=SHIPPED.aircraft | {"pup": pup}
    )
    assert load(GAME) == load_rules(DEFINITION) == SHIPPED


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + GAME + "[aircraft.pup]\nstructure = 14",
        'game = "dogfight"\r\n[aircraft.pup]\r\nstructure = 14\r\n',
        'Game = "DogFight"\n[AIRCRAFT.Pup]\nStructure = 14',
        GAME + '[aircraft."Sopwith Pup"]\nstructure = 14',
    ],
)
def test_a_byte_order_mark_line_ends_and_letter_case_make_no_difference(load, text):
    assert load(text) == load_rules(DEFINITION, sets=["aircraft.pup.structure=14"]) != SHIPPED


def test_a_whole_new_aircraft_is_added(load):
    aircraft = load(GAME + BRISTOL).aircraft
    assert (len(aircraft), aircraft["bristol"].to_180, aircraft["bristol"].rear) == (11, "n/a", 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("jam_on_rerol = true", "no key 'jam_on_rerol'. Did you mean jam_on_reroll"),
        ("aircraft.pup.structur = 9", "no key 'aircraft.pup.structur'. Did you mean structure"),
        ("aircraft.camle.move = 6", "Did you mean camel"),
        ("aircraft.sopwith.move = 6", "say which"),
        ("aircraft.bristol.move = 6", "A new one also needs name, structure"),
        ("aircraft.pup.structure = 0", "aircraft.pup.structure cannot be 0: .* at least 1"),
        ("aircraft.pup.structure = 9.5", "aircraft.pup.structure cannot be 9.5: .* whole number"),
        ("aircraft.pup.structure = true", "aircraft.pup.structure cannot be true"),
        ("aircraft.pup.front = 5", "at most 4"),
        ('aircraft.pup.to_90 = "never"', "aircraft.pup.to_90 cannot be 'never'"),
        ("aircraft.pup = 3", "aircraft.pup cannot be 3"),
        ('jam_on_reroll = "yes"', "true or false"),
        ("table.width = nan", "table.width cannot be nan"),
        ("table.width = 1917-04-01", "table.width cannot be 1917-04-01"),
        ("rounds = 3\nRounds = 4", "given twice"),
        ("aircraft.pup.move = 3\naircraft.PUP.move = 4", "given twice"),
        ("[table\nwidth = 3", "line 2"),
    ],
)
def test_a_wrong_key_or_value_is_refused_by_name(load, text, cause):
    with pytest.raises(BadInput, match=rf"mine\.toml.*{cause}"):
        load(GAME + text)


def test_a_file_for_another_game_is_refused(load):
    with pytest.raises(BadInput, match="'trench', not for dogfight"):
        load('game = "trench"')


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_refused_and_not_guessed_at(load, encoding):
    with pytest.raises(BadInput, match="Save it again as UTF-8"):
        load(GAME + 'aircraft.spad.name = "Déperdussin"', encoding)


def test_a_file_over_the_limit_is_refused(load):
    with pytest.raises(BadInput, match="limit of 1 MB"):
        load(GAME + "#" * 2**20)


def test_a_set_value_is_toml_and_text_may_have_lost_its_quotes():
    rules = load_rules(
        DEFINITION,
        sets=["rounds=5", "rounds = 6", "aircraft.pup.to_180=n/a", "scenarios.recon.targets=[[3, 4]]"],
    )
    assert (rules.rounds, rules.aircraft["pup"].to_180, rules.scenarios["recon"].targets) == (
        6,
        "n/a",
        (GroundTarget(3, 4),),
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "jam_on_reroll = true\ntable.width = 40.5\naircraft.pup.over_180 = 4\naircraft.dr1.to_180 = 'n/a'",
        BRISTOL,
        "[scenarios.hunt]\nname = 'Hunt'\ntargets = [[1, 2]]\n" + SIDES,
        "[scenarios.duel]\nwidth = 20\n" + SIDES,
        "[scenarios.recon]\ntargets = []\nline = ''\n" + SIDES,
    ],
)
def test_the_file_to_edit_gives_back_the_rules_in_force(load, text):
    rules = load(GAME + text)
    assert load(as_toml(DEFINITION, rules)) == rules
