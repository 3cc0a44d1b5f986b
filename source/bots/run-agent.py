"""Runs a Kaggle ConnectX agent's file as a command: one JSON line in, and one line out."""

import json
import operator
import os
import sys
import traceback
from typing import Any, Callable, Dict

CANNOT_START = 127


class Fields(Dict[str, Any]):
    """Agents write both obs.board and obs["board"]."""

    def __init__(self, fields: Dict[str, Any]) -> None:
        super().__init__(fields)
        self.__dict__ = self


def load_agent(path: str) -> Callable[..., Any]:
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    # With no __name__, as on Kaggle, the file's own `if __name__ == "__main__"` does not run.
    names: Dict[str, Any] = {"__file__": path}
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), names)
    functions = [value for value in names.values() if callable(value)]
    if not functions:
        raise ValueError("the file has no function to call")
    return functions[-1]


def answer(agent: Callable[..., Any], line: str, path: str) -> str:
    question = json.loads(line)
    question["configuration"]["__raw_path__"] = path
    arguments = [Fields(question["observation"]), Fields(question["configuration"])]
    if hasattr(agent, "__code__"):
        arguments = arguments[: agent.__code__.co_argcount]
    column = agent(*arguments)
    try:
        # A NumPy integer is a column too.
        return repr(column if isinstance(column, bool) else operator.index(column))
    except TypeError:
        return " ".join(repr(column).split())[:100] or "nothing"


def print_error(error: Exception) -> None:
    """Leaves out this file's part of the traceback."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def main() -> None:
    path = sys.argv[1]
    # The agent, and any library of its own, gets other streams than the two that we talk on.
    questions = os.fdopen(os.dup(0))
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    try:
        agent = load_agent(path)
    except Exception as error:
        print_error(error)
        sys.exit(CANNOT_START)
    for line in questions:
        try:
            reply = answer(agent, line, path)
        except Exception as error:
            print_error(error)
            reply = "crashed"
        print(reply, file=answers, flush=True)


main()
