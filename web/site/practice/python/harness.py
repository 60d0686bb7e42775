"""Loads the reader's program and calls its function. interpreter.ts sets the two MAX_ constants."""

import ast
import builtins
import importlib
import io
import json
import linecache
import math
import numbers
import reprlib
import sys
import traceback
import types

FILE = "solution.py"
MAX_TRACE_LINES = 6

# What LeetCode imports beforehand, both by name and with a star. A later module wins.
LEETCODE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json typing"
).split()


def leetcode_names() -> dict[str, object]:
    modules = {name: importlib.import_module(name) for name in LEETCODE_MODULES}
    names = {}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [n for n in vars(module) if n[0] != "_"]
        # Only what is there: a name that a module makes on demand may be deprecated.
        names |= {name: vars(module)[name] for name in public if name in vars(module)}
    # typing's Counter and OrderedDict are only aliases of these.
    names |= {name: getattr(modules["collections"], name) for name in ("Counter", "OrderedDict")}
    # math.pow and re.compile must not hide the builtins, and `copy.deepcopy` needs the module.
    return {name: value for name, value in names.items() if name not in vars(builtins)} | modules


class Output(io.TextIOBase):
    """Hands each printed line to the page, until the page has as many as it shows."""

    def __init__(self, log) -> None:
        self.log = log
        self.count = 0
        self.rest = ""

    def write(self, text: str) -> int:
        if self.count <= MAX_LOG_LINES:
            *lines, self.rest = (self.rest + text).split("\n")
            for line in lines[: MAX_LOG_LINES + 1]:
                self.log(line[:MAX_TEXT_LENGTH])
            self.count += len(lines)
            if len(self.rest) > MAX_TEXT_LENGTH:
                self.end_line()
        return len(text)

    def end_line(self) -> None:
        if self.rest:
            self.write("\n")


def no_input(prompt: object = "") -> str:
    raise EOFError("there is no input to read")


def describe(value: object) -> str:
    return reprlib.Repr(maxlist=20, maxtuple=20, maxstring=80, maxother=80).repr(value)


def returned(value: object) -> dict:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        kind, number = type(value).__name__, math.nan
    else:
        kind, number = "number", float(value)
    return {"type": kind, "value": json.dumps(number), "text": describe(value), "lines": []}


def thrown(error: BaseException) -> dict:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
        text = f"{type(error).__name__}: {error.msg}"
    else:
        # This way a misspelt name gets its "Did you mean".
        summary = traceback.TracebackException.from_exception(error, limit=0)
        summary.__notes__ = None
        text = list(summary.format_exception_only())[-1].strip().removeprefix("solution.")
    return {
        "type": "thrown",
        "value": "NaN",
        "text": text[:MAX_TEXT_LENGTH],
        "lines": list(dict.fromkeys(reversed(lines)))[:MAX_TRACE_LINES],
        "isFatal": isinstance(error, MemoryError),
    }


def compiled(code: str) -> types.CodeType:
    """Each statement at the top level first tells its line, and a bare lambda gets a name."""
    tree = ast.parse(code, FILE)
    body = []
    for statement in tree.body:
        value = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(value, ast.Lambda):
            named = ast.Assign([ast.Name("<lambda>", ast.Store())], value)
            statement = ast.copy_location(named, statement)
        # Nothing but a docstring may stand before `from __future__`.
        elif not isinstance(statement, ast.ImportFrom) and not isinstance(value, ast.Constant):
            reach = ast.Call(ast.Name("__reach__", ast.Load()), [ast.Constant(statement.lineno)])
            body.append(ast.copy_location(ast.Expr(reach), statement))
        body.append(statement)
    tree.body = body
    return compile(ast.fix_missing_locations(tree), FILE, "exec")


def own_functions(scope: dict) -> list[str]:
    """The names of the functions that the program itself defines there, decorated or not."""
    return [
        name
        for name, value in scope.items()
        if callable(value)
        and not isinstance(value, type)
        and getattr(value, "__module__", None) == "solution"
        and not name.startswith("__")
    ]


def find_function(scope: dict, names: list[str]):
    """The function to call, its name, and whether it had rivals.

    It is the last that has one of `names`, or else the only one that there is.
    """
    solution = scope.get("Solution")

    def method(name: str):
        # As on LeetCode, each call gets an instance of its own.
        return lambda *boards: getattr(solution(), name)(*boards)

    methods = own_functions(vars(solution)) if isinstance(solution, type) else []
    named = []
    for key, value in scope.items():
        if key == "Solution":
            named += [(method(name), f"Solution.{name}") for name in names if hasattr(value, name)]
        elif key in names and callable(value):
            named.append((value, key))
    if named:
        return *named[-1], len(named) > 1
    if "<lambda>" in scope:
        return scope["<lambda>"], "", False
    if len(methods) == 1:
        return method(methods[0]), methods[0], False
    functions = own_functions(scope)
    if len(functions) == 1 and not methods:
        return scope[functions[0]], functions[0], False
    return None, None, False


PREIMPORTED = leetcode_names()
RECURSION_LIMIT = sys.getrecursionlimit()
# One interpreter serves run after run, so what a program changes in these modules is put back.
PRISTINE = [
    (vars(module), dict(vars(module)))
    for module in [builtins, *map(sys.modules.get, LEETCODE_MODULES)]
]

function = None
output = None


def load(code: str, names: str, log, reach) -> str:
    """JSON: the `name` of the function that `call` will call, or an `error`."""
    global function, output
    for scope, contents in PRISTINE:
        scope.update(contents)
        for added in scope.keys() - contents.keys():
            if not isinstance(scope[added], types.ModuleType):
                del scope[added]
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdout = sys.stderr = output = Output(log)
    sys.stdin = io.StringIO()
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)

    # It is imported, as a judge would, so `if __name__ == "__main__":` is skipped.
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    scope |= PREIMPORTED | {"input": no_input, "__reach__": reach}
    try:
        try:
            exec(compiled(code), scope)
        except SystemExit:
            if find_function(scope, names.split())[0] is None:
                raise
        function, name, has_rivals = find_function(scope, names.split())
        return json.dumps({"name": name, "hasRivals": has_rivals})
    except BaseException as error:
        return json.dumps({"error": thrown(error)})
    finally:
        output.end_line()


def call(boards_json: str, parse=json.JSONDecoder().raw_decode) -> int | str:
    """A plain int where all is well, since that is quickest. Else JSON."""
    boards, originals = parse(boards_json)[0], parse(boards_json)[0]
    try:
        value = function(*boards)
        if type(value) is int and abs(value) < 1 << 30 and boards == originals:
            return value
        outcome = returned(value)
    except BaseException as error:
        if isinstance(error, MemoryError):
            # Frees the function's variables, or there would be no room to say so.
            traceback.clear_frames(error.__traceback__)
        outcome = thrown(error)
    finally:
        output.end_line()
    changed = (describe(board) for board, original in zip(boards, originals) if board != original)
    return json.dumps({"outcome": outcome, "modified": next(changed, None)})
