"""The site as it is built, in the engines of Safari and Firefox."""

import pytest

from tests.browser.engines import ENGINES, READY, RED_BUTTON, WATCH_FOR_FAULTS
from tests.browser.site.hosting import static_host
from tests.programs import require

MOST_DECISIONS = 20
REVISION = '() => document.querySelector("main.table").dataset.revision'


@pytest.mark.parametrize("kind", ENGINES.values(), ids=ENGINES)
def test_a_dogfight_is_played_to_its_debrief(site_root, kind):
    require(*kind.programs)
    with static_host(site_root) as address, kind() as engine:
        engine.resize(1440, 940)
        engine.visit(f"{address}/")
        engine.evaluate(WATCH_FOR_FAULTS)
        engine.press("Play")
        for _ in range(MOST_DECISIONS):
            engine.until(f"{RED_BUTTON}, .debrief")
            if engine.evaluate('() => document.querySelector(".debrief")'):
                break
            before = engine.evaluate(REVISION)
            engine.click(RED_BUTTON)
            engine.until(f'{READY}:not([data-revision="{before}"])')
        assert "Taube" in engine.evaluate('() => document.querySelector(".debrief").innerText')
        assert engine.evaluate("() => faults") == []
