"""Writes all that is mechanical in the bindings. `api` says what chess.h means, and each language's
module turns that into files."""
