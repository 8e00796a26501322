"""What the window needs of the desktop: its place, its sounds, and each system's habits."""
