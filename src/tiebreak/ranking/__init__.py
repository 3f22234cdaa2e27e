"""From a section and its settings to standings, explanations and comparisons."""
