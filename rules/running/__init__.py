"""Running rules against a roster: subjects, sequences, scopes and rolls."""
