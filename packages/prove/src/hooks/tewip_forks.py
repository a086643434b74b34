"""A pytest plug-in that tries each bug in a fork of the process that has collected the tests, but run none."""

import collections
import gc
import json
import os
import select
import signal
import sys
import time
import types

import pytest

FOLDER = os.path.dirname(__file__)
with open(os.path.join(FOLDER, "job.json"), encoding="utf-8") as job_file:
    JOB = json.load(job_file)
TEXTS = JOB["texts"]
TIME_FACTOR, TIME_FLOOR = 5, 3
# After so many tests have missed a bug, running their files in order is the quicker way to find out.
MOST_MISSES = 40


class Tracer:
    """Counts the runs of each line of the files under test."""

    def __init__(self):
        self.counts = collections.Counter()
        sys.settrace(self.enter)

    def enter(self, frame, event, argument):
        return self.count if frame.f_code.co_filename in TEXTS else None

    def count(self, frame, event, argument):
        if event == "line":
            self.counts[frame.f_code.co_filename, frame.f_lineno] += 1
        return self.count

    def take(self):
        counts, self.counts = self.counts, collections.Counter()
        return counts


tracer = Tracer()
failures = []
shared_lines = set()


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    if hasattr(config.option, "numprocesses"):
        config.option.numprocesses, config.option.dist = 0, "no"
    config.option.tbstyle = "native"
    config.option.basetemp = os.path.join(FOLDER, "temporary")


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    before = tracer.counts.copy()
    yield
    if fixturedef.scope in ("session", "package"):
        shared_lines.update(tracer.counts - before)


def pytest_runtest_logreport(report):
    if report.failed:
        failures.append(report.nodeid)


def passes(items, index):
    failures.clear()
    following = items[index + 1] if index + 1 < len(items) else None
    items[index].config.hook.pytest_runtest_protocol(item=items[index], nextitem=following)
    return not failures


def in_fork(work, seconds):
    """What `work` returns, "timeout" if it takes too long, or None if it dies."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            with os.fdopen(writing, "w") as pipe:
                pipe.write(json.dumps(work()) + "\n")
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        answer = pipe.readline() if select.select([pipe], [], [], seconds)[0] else '"timeout"'
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    return json.loads(answer) if answer else None


def learn(items):
    """Runs the tests twice. A line that runs otherwise the second time has left something behind, such as a cache."""
    sys.settrace(tracer.enter)
    tests = []
    for index in range(len(items)):
        started = time.monotonic()
        passed = passes(items, index)
        tests.append({"passed": passed, "seconds": time.monotonic() - started, "lines": tracer.take()})
    for index, test in enumerate(tests):
        passes(items, index)
        again = tracer.take()
        shared_lines.update(test["lines"] - again)
    return {"tests": [{**test, "lines": list(test["lines"])} for test in tests], "shared": list(shared_lines)}


def codes_in(text, path):
    """Each function's code, by what stays the same when one of its lines changes."""
    found, seen = {}, collections.Counter()

    def visit(code, outer):
        for inner in code.co_consts:
            if isinstance(inner, types.CodeType):
                name = outer + (inner.co_name,)
                seen[name] += 1
                found[name + (seen[name],)] = inner
                visit(inner, name + (seen[name],))

    visit(compile(text, path, "exec", dont_inherit=True), ())
    return found


def with_bug(bug):
    # The offsets count UTF-16 units.
    units = TEXTS[bug["path"]].encode("utf-16-le")
    return units[: 2 * bug["start"]].decode("utf-16-le") + bug["replacement"] + units[2 * bug["end"] :].decode("utf-16-le")


def save(path, text):
    with open(path, "w", encoding="utf-8", newline="") as file:
        file.write(text)


class Trials:
    def __init__(self, items, learned, at_import):
        self.items, self.tests, self.at_import = items, learned["tests"], at_import
        self.shared = set(map(tuple, learned["shared"]))
        self.reaching = collections.defaultdict(set)
        for index, test in enumerate(self.tests):
            for path, line in test["lines"]:
                self.reaching[path, line].add(index)
        self.catchers = collections.defaultdict(set)
        places = {path: {code: key for key, code in codes_in(text, path).items()} for path, text in TEXTS.items()}
        self.functions = [
            (each, places[each.__code__.co_filename].get(each.__code__))
            for each in gc.get_objects()
            if type(each) is types.FunctionType and each.__code__.co_filename in TEXTS
        ]

    def first_failure(self, order, bug=None):
        """The place in `order` of the first test that fails although it passed before, or -1."""

        def work():
            if bug:
                codes = codes_in(with_bug(bug), bug["path"])
                for function, key in self.functions:
                    if function.__code__.co_filename == bug["path"]:
                        function.__code__ = codes[key]
            items = [self.items[index] for index in order]
            failing = (at for at, index in enumerate(order) if not passes(items, at) and self.tests[index]["passed"])
            return next(failing, -1)

        seconds = TIME_FLOOR + TIME_FACTOR * sum(self.tests[index]["seconds"] for index in order)
        if not bug:
            return in_fork(work, seconds)
        # For a module that is imported late, or by another process.
        save(bug["path"], with_bug(bug))
        try:
            return in_fork(work, seconds)
        finally:
            save(bug["path"], TEXTS[bug["path"]])

    def judge(self, bug):
        """None leaves the bug to a new process."""
        lines = {(bug["path"], line) for line in range(bug["firstLine"], bug["lastLine"] + 1)}
        reaching = set().union(*(self.reaching[line] for line in lines))
        if not reaching or lines & self.at_import:
            return None
        catchers = self.catchers[bug["path"], bug["firstLine"]]
        likeliest = sorted(reaching, key=lambda index: (index not in catchers, self.tests[index]["seconds"]))
        files = {self.items[index].location[0] for index in reaching}
        in_order = [index for index, item in enumerate(self.items) if lines & self.shared or item.location[0] in files]
        for order in (likeliest[:MOST_MISSES], in_order):
            at = self.first_failure(order, bug)
            if at == -1:
                continue
            # Out of their order, or after another bug's damage, tests may fail by themselves.
            if at is not None and self.first_failure(order if at == "timeout" else order[: at + 1]) == -1:
                if at == "timeout":
                    return {"status": "timeout"}
                catchers.add(order[at])
                item = self.items[order[at]]
                return {"status": "caught", "by": {"name": item.name, "file": str(item.fspath)}}
            if order is in_order:
                return None
        return {"status": "survived"}


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    sys.settrace(None)
    at_import = set(tracer.take())
    learned = in_fork(lambda: learn(session.items), max(1, JOB["deadline"] / 1000 - time.time()))
    if not isinstance(learned, dict):
        return True
    trials = Trials(session.items, learned, at_import)
    # A collection in a fork would touch, and so copy, every page.
    gc.freeze()
    with open(os.path.join(FOLDER, "notes"), "a", encoding="utf-8") as notes:
        for bug in JOB["bugs"]:
            if time.time() * 1000 > JOB["deadline"]:
                break
            verdict = trials.judge(bug)
            if verdict:
                notes.write(json.dumps({"bug": bug["index"], **verdict}) + "\n")
                notes.flush()
    return True
