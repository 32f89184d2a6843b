"""Exports the game for each platform. It needs a checkout, since it compiles the sim."""
