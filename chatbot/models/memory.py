"""Summaries and the recall index: derived from messages, and rebuilt from them."""
