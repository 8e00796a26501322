"""The dialogs. Each takes the data and callbacks that it needs, and loads on first use."""
