"""Oversight at work on a project: gates, reviews, confidence, sign-off and the audit."""
