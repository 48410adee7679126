"""Every use case, as plain typed functions that know no web framework."""
