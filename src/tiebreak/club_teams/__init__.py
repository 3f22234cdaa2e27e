"""Teams of clubs, schools or federations, added up from an individual event."""
