"""The damage chart."""
