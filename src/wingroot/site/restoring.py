"""The site's Restore, which is `wingroot restore` with its refusal as text for the page."""

from pathlib import Path

from wingroot.common.errors import BadInput
from wingroot.storage.backups import restore


def restore_or_refuse(folder: str, backup: str, name: str) -> str:
    """Empty if it was restored. `name` is what the player calls the file."""
    try:
        restore(Path(folder), Path(backup), name)
    except BadInput as error:
        return str(error)
    return ""
