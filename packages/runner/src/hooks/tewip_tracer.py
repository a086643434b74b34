"""Notes each line of the wanted files when it first runs. src/coverage/python.ts reads what it writes.

A line is written at once, so nothing is lost when a process forks, is killed or leaves by os._exit.
"""

import sys
from io import FileIO
from os import fsdecode, sep
from os.path import basename, dirname, exists, join, realpath

FOLDER = dirname(__file__)


def read(path):
    # Not open(), which tests replace.
    with FileIO(path) as file:
        return file.readall()


WANTED = fsdecode(read(join(FOLDER, "wanted.txt"))).split("\0")
NAMES = {basename(path) for path in WANTED}
LOG = join(FOLDER, "lines.log")


def note(*fields):
    try:
        with FileIO(LOG, "a") as log:
            log.write(("\t".join(map(str, fields)) + "\n").encode("utf-8", "replace"))
    except OSError:  # The process has outlived the run.
        pass


def wanted_index(filename):
    """Which wanted file this is, or is an installed copy of."""
    if basename(filename) not in NAMES:
        return None
    path = realpath(filename)
    if path in WANTED:
        return WANTED.index(path)
    _, installed, module = path.rpartition("-packages" + sep)
    for index, original in enumerate(WANTED):
        is_copy = installed and original.endswith(sep + module)
        if is_copy and not exists(original[: -len(module)] + "__init__.py"):
            if read(path) == read(original):
                return index
            note("copy", index)
    return None


class Cache(dict):
    def __init__(self, make):
        self.make = make

    def __missing__(self, key):
        self[key] = None
        self[key] = self.make(key)
        return self[key]


def start_monitoring(monitoring):
    indexes = Cache(wanted_index)
    tool = next(tool for tool in (4, 3, 2, 1) if monitoring.get_tool(tool) is None)

    def on_start(code, _offset):
        if indexes[code.co_filename] is not None:
            monitoring.set_local_events(tool, code, monitoring.events.LINE)
        return monitoring.DISABLE

    def on_line(code, line):
        note("line", indexes[code.co_filename], line, code.co_name)
        return monitoring.DISABLE

    monitoring.use_tool_id(tool, "tewip")
    monitoring.register_callback(tool, monitoring.events.PY_START, on_start)
    monitoring.register_callback(tool, monitoring.events.LINE, on_line)
    monitoring.set_events(tool, monitoring.events.PY_START)


def line_tracer(filename):
    index = wanted_index(filename)
    if index is None:
        return None
    seen = set()

    def on_event(frame, event, _argument):
        place = (frame.f_lineno, frame.f_code.co_name)
        if place not in seen and event == "line":
            seen.add(place)
            note("line", index, *place)
        return on_event

    return on_event


tracers = Cache(line_tracer)


def on_call(frame, _event, _argument):
    return tracers[frame.f_code.co_filename]


def resume():
    """Python has one tracer a thread, and drops it when it meets the recursion limit."""
    if not hasattr(sys, "monitoring") and sys.gettrace() is not on_call:
        note("displaced")
        sys.settrace(on_call)


note("started", sys.version_info[1])
if hasattr(sys, "monitoring"):
    start_monitoring(sys.monitoring)
else:
    import threading

    threading.settrace(on_call)
    sys.settrace(on_call)
