"""Every table opens, and takes a move, in the engines of Safari and Firefox."""

import pytest

from tests.browser.engines import ENGINES, READY, RED_BUTTON, WATCH_FOR_FAULTS
from tests.programs import require, wait_for
from tests.web.client import Api
from tests.web.serving import LiveServer
from wingroot.games import all_games

pytestmark = pytest.mark.needs_server("it starts its own")

GAMES = [box.name for box in all_games()]
COVERED = """(css) => {
  const drawing = document.querySelector(css), a = drawing.getBoundingClientRect();
  const overlap = (b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const others = [...drawing.closest(".sheets").querySelectorAll(".handling, .crew, .fuel, .chains")];
  return others.map((each) => [each.className, overlap(each.getBoundingClientRect())]);
}"""


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    kind = ENGINES[request.param]
    require(*kind.programs)
    with kind() as engine:
        yield engine


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("club")) as server, Api(server.origin) as api:
        yield api


def sit_at(engine, club, name, size=(1440, 940), **wanted):
    game = club.new_game(name, **wanted)
    engine.resize(*size)
    engine.visit(str(club.base_url.join("/#/")))
    engine.until("article")
    engine.evaluate(WATCH_FOR_FAULTS)
    engine.evaluate("(id) => { location.hash = `#/table/${id}` }", game.id)
    engine.until(f"{READY} .orders button")
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_table_opens_and_takes_a_move(engine, club, name):
    game = sit_at(engine, club, name)
    before = game.look()["revision"]
    engine.click(RED_BUTTON)
    wait_for(lambda: game.look()["revision"] > before, "the move")
    engine.until(f'main.table:not([data-revision="{before}"])')
    assert engine.evaluate("() => faults") == []
    assert engine.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def test_an_umpires_sheet_takes_a_roll(engine, club):
    game = sit_at(engine, club, "dogfight-umpire", seats=["umpire"])
    before = game.look()["revision"]
    engine.press("Roll the order")
    engine.press("App rolls the rest")
    wait_for(lambda: game.look()["revision"] > before, "the roll")
    assert engine.evaluate("() => faults") == []


@pytest.mark.parametrize("size", [(1440, 940), (1024, 800), (500, 900)])
def test_the_bombers_cutaway_leaves_its_boxes_clear(engine, club, size):
    sit_at(engine, club, "bomber", size)
    covered = dict(engine.evaluate(COVERED, ".cutaway"))
    assert covered["crew"] is False
    assert not any(covered.values()), covered
