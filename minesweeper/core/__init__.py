"""Boards, rules and the record of moves. No I/O, no clock, no Tk."""
