"""Makes the folder of static files: `python3 run.py site -o DIR`."""
