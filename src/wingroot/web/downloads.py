"""Sending a file for the browser to save."""

from urllib.parse import quote

from litestar import Response

from wingroot.service.exports import Download


def attachment(download: Download) -> Response[bytes]:
    kind = "application/json" if download.name.endswith(".json") else "application/octet-stream"
    saving = f"attachment; filename*=UTF-8''{quote(download.name, safe='')}"
    return Response(download.data, media_type=kind, headers={"Content-Disposition": saving})
