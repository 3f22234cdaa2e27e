"""A published table's own tie-break list, and where our order departs from the published one."""
