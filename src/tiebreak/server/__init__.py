"""The web server that hosts `app`: limits, workers and headers, and the hall screen that follows a file."""
