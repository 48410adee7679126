import pytest

from tests.web.client import Api
from tests.web.serving import LiveServer
from wingroot.engine.dice import RandomDice


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("tours")) as server:
        yield server


@pytest.fixture
def api(server):
    server.dice = RandomDice(5)
    with Api(server.origin) as api:
        yield api
