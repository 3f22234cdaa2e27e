"""What a code, a name or a column heading means, found however it is spelt."""
