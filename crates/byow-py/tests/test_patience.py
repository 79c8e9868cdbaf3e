"""Each call here would take far longer than the test waits, so only a signal can end it."""

import subprocess
import sys

import pytest

# Another thread sends the signal, which it can only do while the call has let go of the GIL.
PROGRAM = """
import os, signal, threading, traceback
import byow_dungeon as byow, numpy

signal.signal(signal.SIGINT, signal.default_int_handler)
rooms = [f"r{{number}}" for number in range(1000)]
chain = {{"version": 2, "start": "r0", "goal": "r999", "links": [{{"rooms": rooms}}]}}
small = byow.Plan({{"start": "a", "goal": "b", "links": [{{"rooms": ["a", "b"]}}]}})
place = dict(zip([(1, 1), (120, 120), (0, 60), (110, 110), (100, 119), (119, 100)], "@k+PPP"))
hall = byow.map_from_array(numpy.pad(numpy.ones((120, 120), bool), 1), place=place, rest=0)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {}
except KeyboardInterrupt as error:
    print(traceback.extract_tb(error.__traceback__)[-1].line)
"""


@pytest.mark.parametrize(
    "call",
    [
        "byow.Plan(chain | {'floors': 100})",
        "hall.check(max_states=10**9)",
        "small.check(count=2**31)",
        "hall.solve(max_states=10**9)",
        "hall.play().best_move(max_states=10**9)",
    ],
)
def test_a_long_call_lets_threads_run_and_heeds_ctrl_c(call):
    command = [sys.executable, "-c", PROGRAM.format(call)]
    line = subprocess.check_output(command, text=True, timeout=120)
    assert "_native." in line or "_floors[1].report" in line
