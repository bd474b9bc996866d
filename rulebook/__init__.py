"""What all rules share: the reference, the editor, publishing, packs and built-in content."""
