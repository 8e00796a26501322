"""Looking back at a game, knowing only what its player could see at the time."""
