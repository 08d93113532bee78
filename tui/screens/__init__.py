"""One module a screen. `STAGES` in `tui/stages.py` says which one shows each stage."""
