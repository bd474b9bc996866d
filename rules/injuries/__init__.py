"""Healing effects."""
