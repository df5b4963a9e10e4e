"""Scores of whole corpora, and what can be learnt from them."""
