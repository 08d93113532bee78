"""A project is a folder of plain files. This package reads, writes and exports it."""
