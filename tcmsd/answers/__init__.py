"""From a ranking to a `Prediction`: the diagnosis, the reasoning, the cautions, and rows."""
