"""The Sources agent: documents in; chunks, actors, relations, gaps and conflicts out."""
