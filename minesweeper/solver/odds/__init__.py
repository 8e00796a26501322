"""This package computes exact mine odds, and the guesses and judgements that follow from them.

A *layout* is one placement of all the mines. Every layout that fits the open numbers and the mine
count is equally likely, so a cell's chance is the share of those layouts that put a mine in it.
There are far too many layouts to list, so they are counted, in four stages:

1. frontier.py settles what single numbers decide, and turns each other number into a *rule*: these
   cells hold so many mines.
2. regions.py splits the rules into *regions*, which share no cell.
3. sweep.py counts each region's layouts, separately for each number of mines in it.
4. layout_count.py combines the regions with the *outside* cells, which touch no number, so that the
   mines add up to the mine count.

chances.py runs the four stages. The other modules build on the count.
"""
