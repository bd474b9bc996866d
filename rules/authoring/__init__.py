"""Reads rules as data, whatever their kind: their fields, parts, references and differences."""
