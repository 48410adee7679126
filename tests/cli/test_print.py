"""`print`."""

import subprocess
import sys

import pytest

from tests.cli.running import output, refusal
from tests.print.pages import PAPERS, pages, words
from wingroot.campaigns.registry import load_game
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.database import Database


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "kit.pdf"


def test_a_kit_is_made_on_the_paper_and_from_the_rules_asked_for(pdf, tmp_path):
    (rules := tmp_path / "ours.toml").write_text('game = "dogfight"\nrounds = 17\n', encoding="utf-8")
    assert str(pdf) in output("print dogfight --paper Letter --set guns.bursts=7 -o", pdf, "--rules", rules)
    assert pages(pdf.read_bytes())[0].get_size() == PAPERS["letter"]
    assert "has 7 bursts" in words(pdf.read_bytes())
    assert "17 rounds" in words(pdf.read_bytes())


def test_kept_aircraft_and_a_roster_both_get_flight_cards(pdf, tmp_path):
    AircraftStore(Database(tmp_path), load_game("sortie")).keep([Kind("Żubr", "piston", 212, 466)])
    roster = tmp_path / "list.csv"
    roster.write_text("Name,Class,Speed (mph),Range (miles)\nŁoś,piston,256,930\n", encoding="utf-8")
    output("print sortie -o", pdf, "--roster", roster, "--data", tmp_path)
    assert {"Łoś", "Żubr"} <= set(words(pdf.read_bytes()).split())


def test_an_unwritable_output_gets_a_sentence(tmp_path):
    assert f"Cannot write {tmp_path}" in refusal("print dogfight -o", tmp_path / "missing" / "kit.pdf")


def test_a_file_that_is_no_pdf_is_not_written_over(tmp_path):
    (roster := tmp_path / "roster.csv").write_text("mine", encoding="utf-8")
    assert "must end in .pdf" in refusal("print dogfight -o", roster)
    assert roster.read_text(encoding="utf-8") == "mine"


def test_a_failed_write_leaves_the_kit_that_was_there(pdf):
    resource = pytest.importorskip("resource")
    pdf.write_bytes(b"last week's kit")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    script = (
        f"import resource, runpy; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, {limits[1]}));"
        " runpy.run_module('wingroot', run_name='__main__')"
    )
    command = [sys.executable, "-B", "-c", script, "print", "bomber", "-o", pdf]
    assert "Cannot write" in subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert pdf.read_bytes() == b"last week's kit"
    assert list(pdf.parent.glob("*.part")) == []
