"""Results as documents of headings, sentences and tables, which a terminal, Markdown and HTML all draw."""
