"""Speed, memory and strength, measured against their targets. Run one as `python -m benchmarks.NAME`."""
