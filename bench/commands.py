"""Wall-clock time of each command, from process start to exit."""

import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

LARGE_HAND = "AS 2S 3S 5S 6S 8S 9S JS QS KS 2H 3H 4H 6H 7H 9H 10H QH 4D 5D 6D 8D 9D JK JK JK JK"


def measure_milliseconds(*arguments: str) -> float:
    # An installed package has bytecode, which the first run writes.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command, durations = [sys.executable, *arguments], []
    for _ in range(15):
        start = perf_counter()
        subprocess.run(command, input=b"", capture_output=True, check=True, env=environment)
        durations.append(perf_counter() - start)
    return median(durations) * 1000


def main() -> None:
    print(f"Python alone: {measure_milliseconds('-c', ''):.0f} ms")
    with tempfile.TemporaryDirectory() as data_directory:
        commands = {
            "score": ["KS AH 4C JK"],
            "solve": [LARGE_HAND, "--hand", "6"],
            "rules": ["shanghai-ten"],
            "play": ["--data", data_directory],
        }
        for name, arguments in commands.items():
            print(f"mayi {name}: {measure_milliseconds('-m', 'mayi', name, *arguments):.0f} ms")


if __name__ == "__main__":
    main()
