"""What both front ends drive: commands and their keys, the scene, and the activities."""
