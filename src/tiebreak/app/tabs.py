"""The tabs of the tournament page. Each has a route, /view/KEY, and may have a fixed form, templates/tabs/KEY.html."""

TABS = {
    "standings": "Standings",
    "rounds": "Enter results",
    "crosstable": "Crosstable",
    "reading": "How it was read",
    "prizes": "Prizes",
    "categories": "Categories",
    "clubs": "Clubs",
    "series": "Series",
    "whatif": "What if",
    "audit": "Audit",
    "compare": "Compare",
}
