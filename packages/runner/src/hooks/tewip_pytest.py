"""A pytest plug-in that writes each result as it comes, and keeps other plug-ins from writing into the project."""

import json
import os
import sys

import pytest

with open(os.environ["TEWIP_CHOICE"], encoding="utf-8") as choice_file:
    CHOICE = json.load(choice_file)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config):
    # pytest-cov would write .coverage, apply its threshold and displace Tewip's tracer.
    early_config.known_args_namespace.cov_source = []
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    # Code that parses sys.argv must not meet the arguments that Tewip added at its end.
    if "tewip_pytest" in sys.argv:
        del sys.argv[sys.argv.index("tewip_pytest") - 1 :]
    for report_option in ("xmlpath", "htmlpath"):
        if getattr(config.option, report_option, None):
            setattr(config.option, report_option, None)
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(str(config.rootdir)))


def pytest_collection_modifyitems(config, items):
    # On the command line, -k cannot quote a name, and one node id that is gone stops the whole run.
    def is_chosen(item):
        name = item.nodeid.partition("::")[2]
        return name in CHOICE.get("names", [name]) and CHOICE.get("text", "") in name

    others = [item for item in items if not is_chosen(item)]
    if others:
        items[:] = filter(is_chosen, items)
        config.hook.pytest_deselected(items=others)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_call():
    yield
    tracer = sys.modules.get("tewip_tracer")
    if tracer:
        tracer.resume()


def failure_of(report):
    account = report.longreprtext
    crash = getattr(report.longrepr, "reprcrash", None)
    marked = [line[1:].strip() for line in account.splitlines() if line.startswith("E ")]
    return {"message": crash.message if crash else (marked or [account])[-1], "stack": account}


class Reporter:
    def __init__(self, root):
        self.root = root
        self.stream = open(os.environ["TEWIP_RESULTS"], "a", encoding="utf-8")
        self.running = {}
        self.finished = []

    def write(self, entry):
        self.stream.write(json.dumps(entry) + "\n")
        self.stream.flush()

    def finish(self, result):
        self.finished.append(result)
        self.write({"soFar": result})

    def start(self, report):
        address, bracket, parameters = report.nodeid.partition("[") if "::" in report.nodeid else (report.nodeid, "", "")
        file, *names = address.split("::")
        path = os.path.join(self.root, file)
        name = names[-1] + bracket + parameters if names else path
        return {"name": name, "suite": names[:-1], "file": path, "status": "passed", "failures": [], "failedAttempts": []}

    def note_outcome(self, result, report):
        if report.failed:
            result["status"] = "failed"
            result["failures"].append(failure_of(report))
        elif report.skipped and result["status"] == "passed":
            result["status"] = "skipped"
            if hasattr(report, "wasxfail"):
                result["skipReason"] = "expected to fail " + report.wasxfail if report.wasxfail else "expected to fail"
            elif isinstance(report.longrepr, tuple):
                result["skipReason"] = report.longrepr[2].replace("Skipped: ", "", 1)

    def pytest_collectreport(self, report):
        if not report.passed:
            result = self.start(report)
            self.note_outcome(result, report)
            self.finish(dict(result, outsideTest=report.failed))

    def pytest_runtest_logreport(self, report):
        result = self.running.setdefault(report.nodeid, self.start(report))
        result["durationMs"] = result.get("durationMs", 0) + getattr(report, "duration", 0) * 1000
        if report.outcome == "rerun":
            result["failedAttempts"].append(failure_of(report))
        elif not (report.skipped and hasattr(report, "context")):  # A skipped subtest does not skip its test.
            self.note_outcome(result, report)
        if report.when in ("setup", "call"):
            return
        file, line, _ = report.location
        if line is not None and os.path.normpath(os.path.join(self.root, file)) == os.path.normpath(result["file"]):
            result["line"] = line + 1
        if result["status"] == "failed":
            result.update(stdout=report.capstdout, stderr=report.capstderr)
        self.finish(self.running.pop(report.nodeid))

    def pytest_sessionfinish(self, session):
        # pytest.exit() ends a session early with any status.
        if session.testsfailed or len(self.finished) >= session.testscollected:
            self.write({"all": self.finished})
        self.stream.close()
