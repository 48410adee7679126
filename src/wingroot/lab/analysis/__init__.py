"""What a run shows: intervals, comparisons, matrices and tuning."""
