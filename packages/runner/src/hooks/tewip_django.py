"""Starts manage.py. Whichever runner the settings name, it keeps the chosen tests and writes each result as it comes."""

import os
import runpy
import sys
import unittest

from tewip_unittest import Recording, chosen_of, write

plain_run = unittest.TextTestRunner.run
finished = []


def run(self, test):
    # A test may start a runner of its own, whose results are not the suite's.
    unittest.TextTestRunner.run = plain_run
    self.resultclass = type("Result", (Recording, self.resultclass), {})
    result = plain_run(self, chosen_of(test))
    unittest.TextTestRunner.run = run
    finished.extend(result.finished)
    write({"all": finished})
    return result


if __name__ == "__main__":
    unittest.TextTestRunner.run = run
    del sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    runpy.run_path(sys.argv[0], run_name="__main__")
