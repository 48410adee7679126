"""The builder, without the real runtime."""

import json
import re
import sys
from base64 import b64encode
from hashlib import sha256

import pytest

from tests.cli.running import refusal
from wingroot.common.errors import BadInput
from wingroot.site.build.archives import read_folder, zipped
from wingroot.site.build.contents import build_files, site_files
from wingroot.site.build.downloads import download
from wingroot.site.build.output import write_site
from wingroot.site.build.pins import Pin, read_pins

PIN = Pin("kite", "1.0", sha256(b"genuine").hexdigest())
WHEEL = zipped({"kite/__init__.py": b"", "kite-1.0.dist-info/licenses/LICENSE": b"Fly <it> freely."})


def fetching(content):
    code = f"import sys; open(sys.argv[1] + '/kite.whl', 'wb').write({content!r})"
    return lambda folder: [sys.executable, "-c", code, folder]


def failing(_):
    return [sys.executable, "-c", "import sys; sys.exit('No route to the mirror.')"]


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(tmp_path):
    with pytest.raises(BadInput, match=r"kite\.whl is not the file that is pinned"):
        download(PIN, fetching(b"altered"), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_download_is_fetched_once_and_again_only_if_its_copy_is_damaged(tmp_path):
    assert download(PIN, fetching(b"genuine"), tmp_path) == b"genuine"
    assert download(PIN, failing, tmp_path) == b"genuine"
    (tmp_path / PIN.sha256).write_bytes(b"genu")
    with pytest.raises(BadInput, match=r"No route to the mirror\.\nCannot fetch kite 1\.0"):
        download(PIN, failing, tmp_path)


def test_a_folder_of_other_files_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("My club")
    assert "not a Wingroot site" in refusal("site -o", tmp_path)
    assert "is a file" in refusal("site -o", tmp_path / "index.html")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("index.html", "My club")]


def test_a_rebuild_removes_the_last_build_and_nothing_else(tmp_path):
    (tmp_path / ".git").mkdir()
    write_site({"old/main.js": b"1", "index.html": b"old", "gone.png": b""}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"new/main.js": b"2", "index.html": b"new"}, tmp_path)
    assert read_folder(tmp_path) == {"new/main.js": b"2", "index.html": b"new", "CNAME": b"mine"}
    assert (tmp_path / ".git").is_dir()


@pytest.fixture(scope="module")
def build():
    return build_files({"kite.zip": WHEEL})


@pytest.fixture(scope="module")
def site(build):
    return site_files(build)


def test_the_page_names_only_the_sites_own_files_by_relative_addresses(site):
    page = site["index.html"].decode()
    named = re.findall(r'(?:href=|src=|": )"([^"]+)"', page)
    assert any(each.endswith("/site/backend.js") for each in named)
    for each in named:
        assert each.startswith("./")
        assert each[2:] in site or (each.endswith("/") and any(name.startswith(each[2:]) for name in site))
    assert {icon["src"] for icon in json.loads(site["manifest.json"])["icons"]} <= set(site)


def test_the_policy_comes_before_anything_is_loaded_and_allows_the_import_map(site):
    page = site["index.html"].decode()
    (import_map,) = re.findall(r'(?s)<script type="importmap">(.*?)</script>', page)
    head = page.partition("<link")[0]
    assert "default-src 'self'" in head
    assert b64encode(sha256(import_map.encode()).digest()).decode() in head


def test_a_builds_folder_changes_its_name_when_a_file_changes_and_only_then(build, site):
    assert site_files(dict(reversed(build.items()))) == site
    changed = site_files(build | {"runtime/kite.zip": b""})
    assert [name for name in changed if "/" in name and name in site] == []


def test_the_licences_cover_wingroot_the_page_the_runtime_and_each_wheel(build):
    page = build["licences.html"].decode()
    parts = set(re.findall("<summary>(.*?)</summary>", page))
    assert {"wingroot", "preact", "libre-caslon-text", "coastline", "pyodide", "python", "kite-1.0"} <= parts
    assert f"copied from Python 3.11. The site runs Python {read_pins().python}," in page
    assert "Fly &lt;it&gt; freely." in page
    assert "<pre></pre>" not in page
