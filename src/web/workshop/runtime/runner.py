"""Runs a bot that waits on its standard input, in a worker that cannot wait.

A bot gets its messages a turn at a time, so it has to wait only between its move and its next read.
Its loops are rewritten to pause there, and the functions that hold them become coroutines. Nothing else
about the bot changes. WebAssembly's stack switching would make this unnecessary, but WebKit lacks it.
"""

import ast
import contextlib
import inspect
import linecache
import sys
import traceback
import types
from collections.abc import Callable, Generator, Iterator
from typing import Any

FILE = "bot.py"
# The name by which the rewritten code reaches its `Run`.
RUN = "__run__"
# A function that holds the bot's loop uses one of these names, or calls a function that does.
STREAM_NAMES = frozenset({"stdin", "input", "readline", "stdout", "flush"})
# No `await` can stand in these.
CLOSED_SCOPES = (ast.Lambda, ast.ClassDef, ast.GeneratorExp, ast.AsyncFunctionDef, ast.FunctionDef)


def name_of(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.arg if isinstance(node, ast.keyword) else None


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a module or a function, without those of the scopes inside it."""
    for child in ast.iter_child_nodes(scope):
        if not isinstance(child, CLOSED_SCOPES):
            yield child
            yield from own_nodes(child)


def functions_that_pause(module: ast.Module) -> list[ast.FunctionDef]:
    """Those that use the standard streams, and are only ever called where an `await` can stand."""
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    names = set(STREAM_NAMES)
    while more := {f.name for f in functions if names & set(map(name_of, ast.walk(f)))} - names:
        names |= more
    used = [node for node in ast.walk(module) if isinstance(node, (ast.Name, ast.Attribute))]
    chosen = [
        function
        for function in functions
        if function.name in names & set(map(name_of, used))
        and not function.name.startswith("__")
        and not any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function))
        and all(name_of(each) in ("staticmethod", "classmethod") for each in function.decorator_list)
    ]
    while True:
        scopes: list[ast.AST] = [module, *chosen]
        awaited = {node.func for scope in scopes for node in own_nodes(scope) if isinstance(node, ast.Call)}
        misused = {name_of(node) for node in used if node not in awaited}
        if not any(function.name in misused for function in chosen):
            return chosen
        chosen = [function for function in chosen if function.name not in misused]


def awaiting(method: str, *arguments: ast.expr) -> ast.Await:
    return ast.Await(ast.Call(ast.Attribute(ast.Name(RUN, ast.Load()), method, ast.Load()), [*arguments], []))


class AddPauses(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        self.functions = functions_that_pause(module)
        self.names = {function.name for function in self.functions}
        scopes: list[ast.AST] = [module, *self.functions]
        self.may_await = {node for scope in scopes for node in own_nodes(scope)}

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if node in self.functions:
            return ast.copy_location(ast.AsyncFunctionDef(**dict(ast.iter_fields(node))), node)
        if node in self.may_await and isinstance(node, ast.Call) and name_of(node.func) in self.names:
            return ast.copy_location(awaiting("result", node), node)
        if node in self.may_await and isinstance(node, (ast.For, ast.While)):
            # `finally` is reached by `continue` too.
            node.body = [ast.Try(node.body, [], [], [ast.Expr(awaiting("pause"))])]
        return node


class Run:
    """One run of a bot. `resume` lets it go on until it has moved."""

    def __init__(self, source: str, has_moved: Callable[[], bool]) -> None:
        self.has_moved = has_moved
        self.uses_input = False
        # Output is buffered as it is on a pipe, so that a bot which forgets to flush fails here too.
        sys.stdin, sys.stdout, sys.stderr = self.streams = [
            open(number, mode, buffering, encoding="utf-8", errors="backslashreplace", closefd=False)
            for number, mode, buffering in [(0, "r", -1), (1, "w", -1), (2, "w", 1)]
        ]
        self.program = self.execute(source)

    def close(self) -> None:
        """Whatever the bot has yet to write must not pass for the next one's."""
        for close in [self.program.close, *(stream.close for stream in self.streams)]:
            with contextlib.suppress(BaseException):
                close()

    def execute(self, source: str) -> Generator[None, None, None]:
        linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
        # Errors are reported for the code as it was written.
        compile(source, FILE, "exec")
        module = ast.parse(source)
        self.uses_input = "input" in map(name_of, ast.walk(module))
        AddPauses(module).visit(module)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__dict__.update({RUN: self, "__file__": FILE})
        code = compile(ast.fix_missing_locations(module), FILE, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        yield from self.result(eval(code, main.__dict__))

    @types.coroutine
    def result(self, value: Any) -> Generator[None, None, Any]:
        """What a call gives. Another function may have the name of one that became a coroutine."""
        return (yield from value.__await__()) if inspect.iscoroutine(value) else value

    @types.coroutine
    def pause(self) -> Generator[None, None, None]:
        # `input` would flush before it waits.
        if self.uses_input:
            sys.stdout.flush()
        if self.has_moved() and not sys.exception():
            sys.stderr.flush()
            yield

    def resume(self) -> tuple[str | int, int | None] | None:
        """If the program ends, gives its error and the line of that, or else its exit status."""
        try:
            next(self.program)
        except StopIteration:
            return 0, None
        except SystemExit as error:
            return (error.code or 0 if isinstance(error.code, int | None) else 1), None
        except BaseException as error:
            return describe(error)
        return None


def describe(error: BaseException) -> tuple[str, int | None]:
    """Prints a traceback of the bot's own code, and gives the error in short, with its line."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    line = report.stack[-1].lineno if report.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    # The clock stops a bot with KeyboardInterrupt, which is no error of the bot's.
    if not isinstance(error, KeyboardInterrupt):
        print("".join(report.format(chain=False)), file=sys.stderr, flush=True)
    return [*report.format_exception_only()][-1].strip(), line
