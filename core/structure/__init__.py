"""The Structure agent: learn what goes where from texts, a brief and an interview."""
