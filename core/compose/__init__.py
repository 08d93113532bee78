"""The Writer's second mode: a plain draft by code, then the model's wording over it."""
