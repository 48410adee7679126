"""The server's page, pointed at one build's folder and at the worker."""

import json

from wingroot.web.page import IMPORT_MAP, policy, read_page

CHARSET = '<meta charset="utf-8" />'
MODULE = '<script type="module"'


def site_page(build: str) -> str:
    page = read_page().replace('"./static/', f'"./{build}/static/')
    (import_map,) = map(json.loads, IMPORT_MAP.findall(page))
    import_map["imports"]["wingroot-backend"] = f"./{build}/site/backend.js"
    page = IMPORT_MAP.sub(json.dumps(import_map), page)
    allowed = policy(page, "'wasm-unsafe-eval'")
    head = (
        CHARSET,
        # A policy binds only what comes after it.
        f'<meta http-equiv="Content-Security-Policy" content="{allowed}" />',
        '<meta name="referrer" content="same-origin" />',
        '<link rel="manifest" href="./manifest.json" />',
        '<link rel="apple-touch-icon" href="./icon-192.png" />',
        f'<link rel="stylesheet" href="./{build}/site/offline.css" />',
    )
    return page.replace(CHARSET, "\n    ".join(head))


def kept_page(build: str) -> str:
    """For the service worker. With nothing to download, Python need not wait for the page's own modules."""
    return site_page(build).replace(MODULE, f'{MODULE} src="./{build}/site/worker-link.js"></script>{MODULE}')
