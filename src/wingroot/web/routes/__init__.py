"""Each route decodes a request, and calls the service layer."""
