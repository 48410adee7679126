"""Programs for developers. Players need none of them."""
