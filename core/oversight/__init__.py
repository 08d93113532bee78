"""Questions to the operator, and the record of who decided what."""
