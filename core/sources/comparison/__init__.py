"""Hold passages against each other, to find conflicts and second witnesses."""
