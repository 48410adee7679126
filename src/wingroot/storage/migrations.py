"""The tables of the club's SQLite file, as the steps that make them."""

# Entry n takes the file from `user_version` n to n + 1. A released entry never changes.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, format INTEGER NOT NULL,
            seats BLOB NOT NULL, setup BLOB NOT NULL, rules BLOB NOT NULL,
            revision INTEGER NOT NULL, outcome TEXT, played REAL NOT NULL)""",
        "CREATE INDEX games_by_date ON games (outcome IS NOT NULL, played DESC)",
        """CREATE TABLE steps (
            game_id TEXT NOT NULL REFERENCES games, number INTEGER NOT NULL, revision INTEGER NOT NULL,
            side INTEGER, step BLOB NOT NULL, PRIMARY KEY (game_id, number))""",
        "CREATE INDEX steps_by_revision ON steps (game_id, revision)",
    ),
    (
        """CREATE TABLE careers (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, rules BLOB NOT NULL, plan BLOB NOT NULL,
            begun REAL NOT NULL)""",
        """CREATE TABLE career_games (
            career_id TEXT NOT NULL REFERENCES careers, number INTEGER NOT NULL,
            game_id TEXT NOT NULL UNIQUE REFERENCES games, entry BLOB, PRIMARY KEY (career_id, number))""",
    ),
    (
        """CREATE TABLE aircraft (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, given BLOB NOT NULL,
            name TEXT NOT NULL, folded TEXT NOT NULL, UNIQUE (game, given))""",
    ),
    (
        "ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX games_by_date",
        "CREATE INDEX games_by_date ON games (deleted, outcome IS NOT NULL, played DESC)",
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
        """CREATE TABLE links (
            secret TEXT PRIMARY KEY, game_id TEXT NOT NULL REFERENCES games, side INTEGER NOT NULL,
            UNIQUE (game_id, side))""",
    ),
    (
        """CREATE TABLE house_rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, name TEXT NOT NULL,
            folded TEXT NOT NULL, changes BLOB NOT NULL, UNIQUE (game, folded))""",
    ),
    (
        "ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 1",
        "CREATE INDEX games_by_version ON games (game, version)",
        "ALTER TABLE careers ADD COLUMN version INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE careers ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
    ),
    (
        """CREATE TABLE undone (
            game_id TEXT NOT NULL, number INTEGER NOT NULL, side INTEGER NOT NULL, what TEXT NOT NULL,
            steps BLOB NOT NULL, PRIMARY KEY (game_id, number))""",
    ),
    (
        """CREATE TABLE designs (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, section TEXT NOT NULL,
            key TEXT NOT NULL, entry BLOB NOT NULL)""",
    ),
    (
        "CREATE TABLE old_links (secret TEXT PRIMARY KEY, why TEXT NOT NULL)",
        """CREATE TABLE doors (
            game_id TEXT PRIMARY KEY REFERENCES games, open INTEGER NOT NULL, gathering INTEGER NOT NULL)""",
        """CREATE TABLE joiners (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game_id TEXT NOT NULL REFERENCES games,
            ticket TEXT NOT NULL, joiner BLOB NOT NULL, UNIQUE (game_id, ticket))""",
    ),
    (
        "ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN spared BLOB NOT NULL DEFAULT '{}'",
        "ALTER TABLE steps ADD COLUMN pilot INTEGER",
    ),
    (
        """CREATE TABLE rematches (
            game_id TEXT PRIMARY KEY REFERENCES games, rematch_id TEXT NOT NULL REFERENCES games,
            links BLOB NOT NULL)""",
    ),
    (
        """CREATE TABLE notices (
            game_id TEXT PRIMARY KEY REFERENCES games, address TEXT NOT NULL DEFAULT '',
            service TEXT NOT NULL DEFAULT '', delivery TEXT NOT NULL DEFAULT 'none',
            revision INTEGER NOT NULL DEFAULT 0, told BLOB NOT NULL DEFAULT '{}')""",
    ),
    (
        """CREATE TABLE standing_orders (
            game_id TEXT NOT NULL REFERENCES games, pilot INTEGER NOT NULL, kind TEXT NOT NULL,
            terms BLOB NOT NULL, stop TEXT NOT NULL, PRIMARY KEY (game_id, pilot, kind))""",
        "ALTER TABLE steps ADD COLUMN unasked INTEGER NOT NULL DEFAULT 0",
    ),
    (
        "CREATE TABLE tours (game_id TEXT PRIMARY KEY REFERENCES games, proposal BLOB)",
        """CREATE TABLE mission_games (
            game_id TEXT PRIMARY KEY REFERENCES games, tour_id TEXT NOT NULL REFERENCES games,
            mission INTEGER NOT NULL, way TEXT NOT NULL, status TEXT NOT NULL, owners BLOB NOT NULL)""",
        "CREATE INDEX mission_games_by_tour ON mission_games (tour_id)",
    ),
)
