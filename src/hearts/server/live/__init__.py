"""Logs in memory, and the sockets that follow them. A kind of log is a subclass of `Room`."""
