"""Results as people write them: in files, on score sheets and in options alike."""
