"""Correcting a past battle: what was amended, and how later entries fit afterwards."""
