import mimetypes

from tests.web.client import Api
from tests.web.serving import LiveServer
from wingroot.web.app import MEDIA_TYPES
from wingroot.web.page import static_folders

SAMPLES = {
    path.suffix: f"{address}/{path.relative_to(folder).as_posix()}"
    for address, folder in static_folders().items()
    for path in folder.rglob("*.*")
    if path.suffix not in ("", ".LICENSE", ".ts")
}


def test_every_kind_of_file_has_its_type_whatever_the_system_says_and_is_never_stale(tmp_path):
    for suffix in MEDIA_TYPES:
        mimetypes.add_type("application/x-wrong", suffix)
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        for suffix, path in SAMPLES.items():
            headers = api.get(path).headers
            assert headers["content-type"].partition(";")[0] == MEDIA_TYPES[suffix]
            assert headers["cache-control"] == "no-cache"
