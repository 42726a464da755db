"""Running solver.wasm: through wasmtime, or under Pyodide through the browser's WebAssembly."""

import ctypes
import sys
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol

from vint.engine import SolverUnavailableError
from vint.solver import messages

WASM = Path(__file__).with_name("solver.wasm")

_ONE_AT_A_TIME = threading.Lock()  # there is one copy of each structure in the module's memory


class Runtime(Hashable, Protocol):
    """A running copy of the module. Its functions and structures are in solver/'s headers."""

    def call(self, function: str, *arguments: int) -> int:
        """Call one of its functions."""

    def write(self, address: int, data: bytes) -> None:
        """Overwrite some of its memory."""

    def read(self, address: int, size: int) -> bytes:
        """Give some of its memory."""


@contextmanager
def borrowed() -> Iterator[Runtime]:
    """Have this process's copy to oneself."""
    with _ONE_AT_A_TIME:
        yield _running()


def start() -> Runtime:
    """Load the module in whichever way this Python can."""
    try:
        code = WASM.read_bytes()
        return _Browser(code) if sys.platform == "emscripten" else _Wasmtime(code)
    except Exception as error:  # each runtime has errors of its own, and may itself be missing
        raise SolverUnavailableError(messages.NOT_STARTED.format(error=error)) from error


_running = cache(start)


class _Wasmtime:
    def __init__(self, code: bytes) -> None:
        import wasmtime

        config = wasmtime.Config()
        config.parallel_compilation = False  # its threads would cost more memory than the solver
        # By default 4 GB of addresses are set aside, which a hub's `ulimit -v` refuses.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        engine = wasmtime.Engine(config)
        self._store = store = wasmtime.Store(engine)
        exports = wasmtime.Instance(store, wasmtime.Module(engine, code), []).exports(store)
        self._functions = {
            name: each for name, each in exports.items() if isinstance(each, wasmtime.Func)
        }
        memory = exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        # Never freed: at exit, wasmtime's destructors can run after its library has gone.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))
        # The memory cannot grow, so it never moves.
        self._memory = ctypes.addressof(memory.data_ptr(store).contents)

    def call(self, function: str, *arguments: int) -> int:
        return int(self._functions[function](self._store, *arguments))

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(self._memory + address, data, len(data))

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(self._memory + address, size)


class _Browser:
    def __init__(self, code: bytes) -> None:
        js, self._to_js = import_module("js"), import_module("pyodide.ffi").to_js
        module = js.WebAssembly.Module.new(self._to_js(code))
        self._exports = js.WebAssembly.Instance.new(module).exports
        self._memory = js.Uint8Array.new(self._exports.memory.buffer)

    def call(self, function: str, *arguments: int) -> int:
        return int(getattr(self._exports, function)(*arguments))

    def write(self, address: int, data: bytes) -> None:
        self._memory.set(self._to_js(data), address)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.subarray(address, address + size).to_bytes())
