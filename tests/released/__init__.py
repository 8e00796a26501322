"""What commit 6586b1b, the first release, promised. Its data here is never edited by hand.

With that commit checked out in OLD, these record it anew:

    PYTHONPATH=OLD python tests/released/write_home.py    # home/, home.json and files/
    PYTHONPATH=OLD python tests/released/questions.py     # answers.json
"""
