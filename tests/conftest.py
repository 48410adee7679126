"""No test touches the user's own saved games."""

from collections.abc import Iterator

import pytest

pytest.register_assert_rewrite("tests.games.common", "tests.cli.running")


@pytest.fixture(scope="session", autouse=True)
def scratch_data_folder(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINGROOT_DATA", str(tmp_path_factory.mktemp("data")))
        yield
