"""What moves. Each effect is a function of elapsed time."""
