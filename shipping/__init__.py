"""This package builds and tests releases, and is not installed. See `docs/shipping.md`."""
