"""The sortie has no procedures whose rolls the common suite could compare with their odds."""

PROCEDURES = {}
