"""Everything that the page can call. The server's routes and the page's types are both made from this."""

from wingroot.aircraft.spreadsheets.tables import MOST_MB as MOST_LIST_MB
from wingroot.service.endpoint_types import Endpoint
from wingroot.service.record_file import MOST_MB as MOST_IMPORT_MB
from wingroot.service.use_cases import (
    aircraft,
    careers,
    endings,
    home,
    joining,
    kits,
    lab,
    new_games,
    notices,
    saves,
    seats,
    standing_orders,
    table,
    workshop,
)
from wingroot.settings.load import MOST_MB as MOST_RULES_MB

GAME = "games/{game_id}"
CAREER = "careers/{career_id}"
AIRCRAFT = "hangars/{game}"
LAB = "labs/{game}"
WORKSHOP = "workshops/{game}"

ENDPOINTS = (
    Endpoint("GET", "shelf", home.get_home),
    Endpoint("GET", f"{GAME}/joined", home.get_joined_game, access="link", metered=True),
    # Setting up
    Endpoint("GET", "boxes/{game}", new_games.get_setup_options),
    Endpoint("POST", "trial", new_games.preview_setup),
    Endpoint("POST", "games", new_games.start_game),
    Endpoint("GET", f"{GAME}/setup", new_games.get_played_setup),
    # Playing
    Endpoint("GET", GAME, table.get_snapshot, access="link", metered=True),
    Endpoint("GET", f"{GAME}/box", table.get_game_info, access="link", metered=True),
    Endpoint("GET", f"{GAME}/hint", table.get_hint, access="link", metered=True),
    Endpoint("GET", f"{GAME}/record", table.download_record, access="link", metered=True),
    Endpoint("POST", GAME + "/ask/{name}", table.ask, access="link", metered=True),
    Endpoint("POST", f"{GAME}/act", table.act, access="link"),
    Endpoint("POST", f"{GAME}/bots", table.let_bots_play, access="link"),
    Endpoint("POST", f"{GAME}/settle", table.settle_mission, access="link"),
    Endpoint("POST", f"{GAME}/orders", standing_orders.set_standing_orders, access="link"),
    Endpoint("POST", f"{GAME}/undo", table.undo, access="link"),
    Endpoint("POST", f"{GAME}/redo", table.redo, access="link"),
    Endpoint("GET", f"{GAME}/fields", table.get_override_fields),
    Endpoint("POST", f"{GAME}/override", table.override),
    # Playing by link
    Endpoint("GET", "games-for-two", seats.get_games_for_two, needs_server=True),
    Endpoint("GET", f"{GAME}/links", seats.get_links, needs_server=True),
    Endpoint("GET", f"{GAME}/seats", seats.get_places),
    Endpoint("POST", f"{GAME}/seats", seats.change_seat),
    Endpoint("POST", f"{GAME}/links/renew", seats.renew_link, needs_server=True),
    Endpoint("POST", f"{GAME}/leave", seats.leave_game, access="link", needs_server=True),
    # Joining from one code
    Endpoint("POST", "gatherings", joining.start_gathering, needs_server=True),
    Endpoint("POST", f"{GAME}/gather", joining.gather_players, needs_server=True),
    Endpoint("POST", f"{GAME}/start", joining.start_play),
    Endpoint("POST", f"{GAME}/joining", joining.open_joining, needs_server=True),
    Endpoint("GET", f"{GAME}/latecomers", joining.get_latecomers),
    Endpoint("POST", f"{GAME}/latecomers", joining.answer_latecomer),
    Endpoint("POST", "join/{code}/look", joining.get_welcome, access="code", needs_server=True),
    Endpoint("POST", "join/{code}", joining.join_game, access="code", needs_server=True),
    Endpoint("POST", "join/{code}/withdraw", joining.withdraw_request, access="code", needs_server=True),
    # Ending, and going on
    Endpoint("GET", f"{GAME}/resign", endings.get_resignation, access="link", metered=True),
    Endpoint("POST", f"{GAME}/resign", endings.resign, access="link"),
    Endpoint("GET", f"{GAME}/rematch", endings.get_rematch, access="link", metered=True),
    Endpoint("POST", f"{GAME}/rematch", endings.start_rematch, access="link"),
    # Notices
    Endpoint("GET", f"{GAME}/notices", notices.get_notices, needs_server=True),
    Endpoint("POST", f"{GAME}/notices", notices.set_notice_address, needs_server=True),
    Endpoint("POST", f"{GAME}/notices/test", notices.send_test_notice, needs_server=True),
    # Careers
    Endpoint("POST", "careers", careers.start_career),
    Endpoint("GET", CAREER, careers.get_career),
    Endpoint("POST", f"{CAREER}/plan", careers.save_plan),
    Endpoint("POST", f"{CAREER}/next", careers.start_next_game),
    # Saves
    Endpoint("POST", f"{GAME}/filing", saves.update_game),
    Endpoint("POST", f"{CAREER}/filing", saves.update_career),
    Endpoint("GET", f"{GAME}/export", saves.export_game),
    Endpoint("GET", f"{CAREER}/export", saves.export_career),
    Endpoint("POST", "imports", saves.import_save, upload_mb=MOST_IMPORT_MB),
    Endpoint("GET", "backup", saves.download_backup),
    # The user's own aircraft
    Endpoint("GET", AIRCRAFT, aircraft.find_aircraft),
    Endpoint("POST", f"{AIRCRAFT}/typed", aircraft.save_aircraft),
    Endpoint("POST", f"{AIRCRAFT}/list", aircraft.import_aircraft, upload_mb=MOST_LIST_MB),
    Endpoint("POST", f"{AIRCRAFT}/remove", aircraft.remove_aircraft),
    Endpoint("POST", f"{AIRCRAFT}/put-back", aircraft.restore_aircraft),
    # The workshop
    Endpoint("GET", WORKSHOP, workshop.get_workshop),
    Endpoint("POST", f"{WORKSHOP}/types", workshop.save_type),
    Endpoint("POST", "scenarios", workshop.save_scenario),
    Endpoint("GET", WORKSHOP + "/designs/{number}", workshop.download_design),
    Endpoint("POST", WORKSHOP + "/designs/{number}/delete", workshop.delete_design),
    Endpoint("POST", "fairness", workshop.ask_fairness),
    Endpoint("GET", "fairness/{question}", workshop.get_fairness),
    Endpoint("POST", "fairness/{question}/stop", workshop.stop_fairness),
    # The lab
    Endpoint("GET", LAB, lab.get_lab_form),
    Endpoint("POST", f"{LAB}/check", lab.check_rules),
    Endpoint("POST", f"{LAB}/file", lab.open_rules_file, upload_mb=MOST_RULES_MB),
    Endpoint("POST", f"{LAB}/run", lab.start_lab_run),
    Endpoint("GET", "lab-run", lab.get_lab_run),
    Endpoint("POST", "lab-run/stop", lab.stop_lab_run),
    Endpoint("GET", f"{LAB}/in-force", lab.download_rules_in_force),
    Endpoint("POST", f"{LAB}/house-rules", lab.save_house_rules),
    Endpoint("GET", LAB + "/house-rules/{number}", lab.download_house_rules),
    Endpoint("POST", LAB + "/house-rules/{number}/delete", lab.delete_house_rules),
    # Printing
    Endpoint("POST", "kits/{game}", kits.download_kit),
)
