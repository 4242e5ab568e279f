"""Routes, sockets and storage. Nothing here is public but the routes (docs/http.md)."""
