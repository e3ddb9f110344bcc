"""Has the system stop this process's writes at a chosen byte of any file."""

import multiprocessing
import os
import signal
import sys

import pytest

needs_limits = pytest.mark.skipif(os.name != "posix", reason="needs a limit on a file's size")


def outcome(work, *arguments):
    """Give the exit code of a process that does this. They share one start-up, which is slow."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "lvbgui.storage.library_file"])
    process = context.Process(target=work, args=arguments)
    process.start()
    process.join()
    return process.exitcode


def is_killed(work, *arguments):
    return outcome(work, *arguments) == -signal.SIGXFSZ


def kill_at(size):
    """In the middle of the write, with no chance to tidy up."""
    _limit("RLIMIT_CORE", 0)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    fail_at(size)


def fail_at(size):
    """As on a full disk, the write is made in part and gives an error. None lifts the limit."""
    sys.dont_write_bytecode = True
    _limit("RLIMIT_FSIZE", size)


def _limit(name, size):
    import resource  # Windows has none

    kind = getattr(resource, name)
    _, most = resource.getrlimit(kind)
    resource.setrlimit(kind, (most if size is None else size, most))
