"""The page, its JSON API, /healthz and /metrics."""
