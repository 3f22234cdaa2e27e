"""The hall screen, which follows a file while a pairing program keeps saving it."""
