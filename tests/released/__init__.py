"""These tests check that today's code still does what release 1.0 (commit 6586b1b) did.

The data here was recorded with that release, and is never edited by hand. To record it again,
check that commit out in a folder OLD, and run:

    PYTHONPATH=OLD python tests/released/write_home.py    # home/, home.json and files/
    PYTHONPATH=OLD python tests/released/questions.py     # answers.json
"""
