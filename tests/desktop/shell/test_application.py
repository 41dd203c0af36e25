import gc
import threading


def test_garbage_is_collected_and_only_on_the_windows_thread(trained):
    threads = set()
    gc.callbacks.append(lambda *_: threads.add(threading.current_thread()))
    try:
        trained.train(folds=2)
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}
