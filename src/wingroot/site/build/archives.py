"""Files held in memory, by path, and their way in and out of folders and archives."""

import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]


def read_folder(folder: Path) -> Files:
    paths = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in sorted(paths.items())
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def zipped(files: Files) -> bytes:
    """Undated and in order, so that the same files make the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def untarred(data: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        return {each.name: file.read() for each in archive if (file := archive.extractfile(each))}
