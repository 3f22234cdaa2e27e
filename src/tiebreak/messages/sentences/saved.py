"""What is said about a saved event."""

SENTENCES = {
    "saved-reading-differs": (
        "The file is not read as it was when the event was saved, so the result may differ: "
        "{changes:each saved-change}. {setting:column} and {setting:means} correct a reading."
    ),
}
PHRASES = {"saved-change": "{what} was {then:quoted} and is now {now:quoted}"}
