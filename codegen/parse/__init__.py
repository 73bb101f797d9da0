"""From spec text to the model. Nothing here looks beyond one entry."""
