"""What `about` says of a setting reaches both the lab's form and the rules file to edit."""

from wingroot.campaigns.registry import load_game
from wingroot.settings.form import Note, rules_form
from wingroot.settings.load import as_toml, with_changes

DOGFIGHT = load_game("dogfight")


def setting_and_section(keys, *changes):
    sections = rules_form(DOGFIGHT, with_changes(DOGFIGHT, *changes))
    return next((each, section) for section in sections for each in section.settings if each.keys == keys)


def test_the_form_has_a_settings_words_and_its_tables_label():
    arc, guns = setting_and_section(("guns", "front_arc"))
    assert (arc.label, arc.rules) == ("Front arc", ["D11"])
    assert arc.note == Note(None, "degrees either side of the nose")
    assert guns.note.label == "printed"


def test_a_changed_number_is_a_house_rule():
    arc, _ = setting_and_section(("guns", "front_arc"), {"guns": {"front_arc": 20}})
    assert arc.note.label == "house"


def test_the_rules_file_has_the_same_words():
    lines = as_toml(DOGFIGHT, with_changes(DOGFIGHT)).splitlines()
    assert "[guns] # printed" in lines
    assert "front_arc = 30 # D11: degrees either side of the nose" in lines
