"""FIDE's Tournament Report File: TRF06, TRF16, TRF26, and the XX and BB lines of pairing engines."""
