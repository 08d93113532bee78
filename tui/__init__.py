"""The terminal app. It shows what the core returns and passes the operator's answers back."""
