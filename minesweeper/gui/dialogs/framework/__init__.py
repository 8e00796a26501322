"""What all dialogs are built from: a base class, placement, and shared widgets."""
