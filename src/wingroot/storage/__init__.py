"""The SQLite file: its tables, migrations and backups."""
