"""The puzzles and the course that come with the program. `mining` finds them in played games.

The static site downloads this package only when it is first imported, so import it inside a job.
"""
