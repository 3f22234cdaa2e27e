"""The sentence for each notice, by subject."""
