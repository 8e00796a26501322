"""How the window looks: the playfield's themes, and the colours and styles around it."""
