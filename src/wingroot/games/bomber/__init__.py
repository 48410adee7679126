"""The bomber: a damage chart that stands by itself (B1 to B19), and a raid to use it in (B20 to B27)."""
