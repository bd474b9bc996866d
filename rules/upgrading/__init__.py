"""Turns JSON that format 1 stored into today's. It imports none of today's models."""
