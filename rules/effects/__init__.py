"""Effects by topic. Each class holds its stored fields, what it does and how it reads."""
