"""This package reviews a game, using only what its player could see at the time."""
