"""Wingroot as static files: the same page and service, with Python in a worker of the browser."""
