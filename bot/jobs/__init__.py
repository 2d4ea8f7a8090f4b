"""Get a request's work done fairly and safely: quotas, turns, downloads and the workers.

A job is a request whose files have been fetched, so that it can be sent to a worker.
"""
