"""The ordinary tests that always run against the site too. With WINGROOT_SITE set, all that can do."""

from tests.browser.test_debrief import test_a_replay_steps_back_and_on_and_downloads
from tests.browser.test_duel import test_a_move_by_keyboard_alone
from tests.browser.test_first_flight import test_posts_and_late_aircraft_are_on_the_table_and_the_sheets
from tests.browser.test_workshop import test_the_kit_is_printed_by_the_preset_that_is_ticked

__all__ = [
    "test_a_move_by_keyboard_alone",
    "test_a_replay_steps_back_and_on_and_downloads",
    "test_posts_and_late_aircraft_are_on_the_table_and_the_sheets",
    "test_the_kit_is_printed_by_the_preset_that_is_ticked",
]
