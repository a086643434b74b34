"""Stands in for `python -m unittest`. It keeps the chosen tests, and writes each result as it comes."""

import inspect
import json
import os
import re
import sys
import time
import unittest

with open(os.environ["TEWIP_CHOICE"], encoding="utf-8") as choice_file:
    CHOICE = json.load(choice_file)
STREAM = open(os.environ["TEWIP_RESULTS"], "a", encoding="utf-8")
# Taken now, because tests replace it.
now = time.perf_counter


def write(entry):
    STREAM.write(json.dumps(entry) + "\n")
    STREAM.flush()


def file_of(module):
    path = getattr(module, "__file__", None)
    return path and os.path.realpath(path)


def file_of_module(name):
    """Also for a module that did not load, and for a class in a module."""
    parts = name.split(".")
    for length in range(len(parts), 0, -1):
        for folder in sys.path:
            path = os.path.join(folder, *parts[:length]) + ".py"
            if os.path.isfile(path):
                return os.path.realpath(path)
    return None


def describe(test):
    kind = type(test)
    if not isinstance(test, unittest.TestCase):  # A class's or a module's set-up, as "setUpClass (module.Class)".
        owner = re.search(r"\((.*)\)", test.id())
        return {"name": test.id(), "suite": [], "file": owner and file_of_module(owner.group(1)), "outside": True}
    if kind.__module__ == "unittest.loader":
        file = file_of_module(test._testMethodName)
        return {"name": file or test._testMethodName, "suite": [], "file": file, "outside": True}
    file = getattr(test, "_tewip_file", None) or file_of(sys.modules.get(kind.__module__))
    if kind.__module__ in ("doctest", "unittest.case"):
        return {"name": test.id(), "suite": [], "file": file}
    method = inspect.unwrap(getattr(kind, test._testMethodName, describe))
    code = getattr(method, "__code__", None)
    return {
        "name": test._testMethodName,
        "suite": kind.__qualname__.split("."),
        "file": file,
        "line": code.co_firstlineno if code and os.path.realpath(code.co_filename) == file else None,
    }


def is_chosen(test):
    about = describe(test)
    name = "::".join(about["suite"] + [about["name"]])
    if "files" in CHOICE and about.get("file") not in CHOICE["files"]:
        return False
    return about.get("outside") or (name in CHOICE.get("names", [name]) and CHOICE.get("text", "") in name)


def tests_in(suite):
    if isinstance(suite, unittest.BaseTestSuite):
        for part in suite:
            yield from tests_in(part)
    elif suite is not None:
        yield suite


class Recording:
    """Goes before a class of results."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.finished = []
        self.current = None

    def begin(self, test):
        about = describe(test)
        outside = about.pop("outside", False)
        self.current = {key: value for key, value in about.items() if value is not None}
        self.current.update(status="passed", failures=[], outsideTest=outside)
        self.started = now()

    def end(self):
        result, self.current = self.current, None
        result.update(durationMs=(now() - self.started) * 1000)
        result["outsideTest"] &= result["status"] == "failed"
        self.finished.append(result)
        write({"soFar": result})

    def note(self, test, failure=None, skip=None):
        is_between_tests = self.current is None
        if is_between_tests:
            self.begin(test)
        if failure:
            self.current["status"] = "failed"
            self.current["failures"].append(failure)
        elif self.current["status"] == "passed":
            self.current.update(status="skipped", skipReason=skip)
        if is_between_tests:
            self.end()

    def note_error(self, test, error, prefix=""):
        stack = self._exc_info_to_string(error, test)
        is_import = type(test).__module__ == "unittest.loader"
        message = str(error[1]).strip().splitlines()[-1] if is_import else str(error[1]) or error[0].__name__
        self.note(test, {"type": error[0].__name__, "message": prefix + message, "stack": stack})

    def startTest(self, test):
        tracer = sys.modules.get("tewip_tracer")
        if tracer:
            tracer.resume()
        self.begin(test)
        super().startTest(test)

    def stopTest(self, test):
        super().stopTest(test)
        if self.current:
            self.end()

    def addError(self, test, error):
        super().addError(test, error)
        self.note_error(test, error)

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.note_error(test, error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error:
            self.note_error(test, error, subtest._subDescription() + " ")

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        if not hasattr(test, "_subDescription"):  # A skipped subtest does not skip its test.
            self.note(test, skip=str(reason))

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        self.note(test, skip="expected to fail")

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.note(test, {"message": "Expected to fail, but passed."})


class Loader(unittest.TestLoader):
    """A test's file is the one that gave it to the loader, as with the doctests that load_tests adds."""

    def loadTestsFromModule(self, module, *args, **options):
        suite = super().loadTestsFromModule(module, *args, **options)
        for test in tests_in(suite):
            vars(test).setdefault("_tewip_file", file_of(module))
        return suite


def chosen_of(suite):
    return unittest.TestSuite(filter(is_chosen, tests_in(suite))) if CHOICE else suite


class Result(Recording, unittest.TextTestResult):
    pass


class Runner(unittest.TextTestRunner):
    resultclass = Result

    def run(self, test):
        result = super().run(chosen_of(test))
        write({"all": result.finished})
        return result


if __name__ == "__main__":
    sys.argv[0] = "python -m unittest"
    unittest.main(module=None, testLoader=Loader(), testRunner=Runner)
