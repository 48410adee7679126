"""Presets, and the rules that they bring into force."""

import pytest

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.settings.load import load_rules
from wingroot.settings.rulebook import rulebook

DEFINITION = load_game("patrol")


def test_a_preset_is_named_loosely_and_settings_are_laid_over_it():
    mercy = load_rules(DEFINITION, "Forgiving", ["mercy.repairs=false"]).mercy
    assert (mercy.spare_engine, mercy.repairs) == (True, False)


def test_a_misspelt_preset_is_refused_with_the_nearest():
    with pytest.raises(BadInput, match="forgiving"):
        load_rules(DEFINITION, "forgivng")


def test_a_file_comes_before_a_preset_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "forgiving").write_text('game = "patrol"\nsweep = false\n', encoding="utf-8")
    assert load_rules(DEFINITION, "forgiving") == load_rules(DEFINITION, sets=["sweep=false"])


def test_a_presets_rules_are_in_the_book_only_when_in_force():
    usual = rulebook(DEFINITION, load_rules(DEFINITION))
    added = [each for each in rulebook(DEFINITION, load_rules(DEFINITION, "forgiving")) if each not in usual]
    assert [(each.id, each.label) for each in added] == [("F1", "house"), ("F2", "house"), ("F3", "house")]
