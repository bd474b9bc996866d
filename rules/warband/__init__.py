"""Founding a warband, hiring and equipping it, and the limits on all three."""
