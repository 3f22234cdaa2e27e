"""The pages and the JSON API, as plain functions from a request to a response. Start at `routes`.

Nothing here needs a server, a thread or a socket, so any host can run it. It keeps no state and holds no rule.
"""
