"""Past games as a whole: importing and exporting them, and what Statistics reads."""
