"""The routes under /api (docs/http.md). Each file has a `router`, which `app` includes."""
