"""How much of a result may be chance."""
