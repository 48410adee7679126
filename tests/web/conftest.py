import pytest

from tests.service.positions import HOT_SEAT, SteadyDice, head_on
from tests.web.client import Api
from tests.web.serving import LiveServer


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("club")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """It holds other tests' games too. Make a `LiveServer` to have one that is empty, or to stop it."""
    shared_server.dice = SteadyDice()
    return shared_server


@pytest.fixture
def api(server):
    with Api(server.origin) as api:
        yield api


@pytest.fixture
def duel(api):
    return api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)


@pytest.fixture(scope="session")
def club_night(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("shared"), shared=True) as server:
        yield server


@pytest.fixture
def host(club_night):
    club_night.dice = SteadyDice()
    with Api(club_night.origin, club_night.secret) as api:
        yield api


@pytest.fixture
def stranger(club_night):
    """He comes from loopback, as everybody does through a proxy."""
    with Api(club_night.origin) as api:
        yield api


@pytest.fixture
def linked(host):
    return host.new_game("dogfight", setup=head_on(), seats=["human", "friend"])
