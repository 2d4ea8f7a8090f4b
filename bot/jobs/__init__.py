"""Getting a request's work done fairly and safely: quotas, turns, downloads and the workers."""
