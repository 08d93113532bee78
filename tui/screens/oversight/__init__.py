"""The screens that are no stage: the inbox, the journal and the calibration."""
