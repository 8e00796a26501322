"""Test that garbage is never collected on another thread, where it could hold a Tk object."""

import gc
import sys
import threading

from minesweeper.core.threads import BackgroundCall, collector_paused
from minesweeper.store import Store
from tests.store.past import add, played


def test_the_store_collects_no_garbage_on_its_threads():
    threads, threshold = set(), gc.get_threshold()
    # In a parallel run, pytest has a thread for its own messages, which may collect at any time.
    not_the_stores = sys._current_frames().keys() - {threading.get_ident()}

    def note(_phase, _info):
        threads.add(threading.get_ident())

    gc.callbacks.append(note)
    gc.set_threshold(1, 10**6, 10**6)
    try:
        store = Store()
        for seed in range(5):
            add(store, played(seed))
        list(store.recover())
        store.close()
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.remove(note)
    assert threads - not_the_stores == {threading.get_ident()} and gc.isenabled()


def test_the_collector_comes_back_only_when_the_last_pause_ends():
    may_end = threading.Event()
    with collector_paused:
        call = BackgroundCall(may_end.wait)
    was_paused = not call.wait(0) and not gc.isenabled()
    may_end.set()
    assert was_paused and call.wait() and gc.isenabled()
