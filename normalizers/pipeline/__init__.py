"""Loads rule files, and applies and traces their stages."""
