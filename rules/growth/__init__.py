"""What experience brings: advances, skills, spells and promotion."""
