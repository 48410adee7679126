"""What a user can ask for. Each function takes a `Context`, and `service/endpoints.py` lists them."""
