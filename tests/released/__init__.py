"""These tests check that today's code still does what the releases did.

The data here was recorded with those releases, and is never edited by hand. To record it again,
check release 1.0 (commit 6586b1b) out in a folder OLD, and run:

    PYTHONPATH=OLD python tests/released/write_home.py    # home/, home.json and files/
    PYTHONPATH=OLD python tests/released/questions.py     # answers.json

Release 1.1 (commit 52f315d) has the same Python interface, and a larger command line. With that
commit in OLD, run:

    PYTHONPATH=OLD python tests/released/questions_1_1.py    # answers_1_1.json

The data folders of release 1.1 are in tests/samples.
"""
