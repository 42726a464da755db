"""Running solver.wasm: through wasmtime, or under Pyodide through the browser's WebAssembly."""

import ctypes
import sys
from importlib import import_module
from pathlib import Path
from typing import Protocol

from vint.engine import SolverUnavailableError

WASM = Path(__file__).with_name("solver.wasm")


class Runtime(Protocol):
    """A running copy of the solver. What is read and written is the `Batch` of solver/batch.h."""

    def write(self, data: bytes) -> None:
        """Overwrite the start of the batch."""

    def work(self, nodes: int) -> int:
        """Search for about so many nodes, and say how many were used."""

    def read(self, size: int) -> bytes:
        """Give the start of the batch."""


def start() -> Runtime:
    """Load the solver in whichever way this Python can."""
    try:
        code = WASM.read_bytes()
        return _Browser(code) if sys.platform == "emscripten" else _Wasmtime(code)
    except Exception as error:  # each runtime has errors of its own, and may itself be missing
        raise SolverUnavailableError(
            f"The solver could not be started ({error}). It needs a 64-bit Python with the "
            "wasmtime package, or a browser with WebAssembly."
        ) from error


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
        memory, address, work = exports["memory"], exports["batch_address"], exports["work"]
        assert isinstance(memory, wasmtime.Memory)
        assert isinstance(address, wasmtime.Func)
        assert isinstance(work, wasmtime.Func)
        self._work = work
        # Never freed: at exit, wasmtime's destructors can run after its library has gone.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))
        # The memory cannot grow, so it never moves.
        self._batch = ctypes.addressof(memory.data_ptr(store).contents) + address(store)

    def write(self, data: bytes) -> None:
        ctypes.memmove(self._batch, data, len(data))

    def work(self, nodes: int) -> int:
        return int(self._work(self._store, nodes))

    def read(self, size: int) -> bytes:
        return ctypes.string_at(self._batch, size)


class _Browser:
    def __init__(self, code: bytes) -> None:
        js, self._to_js = import_module("js"), import_module("pyodide.ffi").to_js
        exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(self._to_js(code))).exports
        self._work = exports.work
        self._batch = js.Uint8Array.new(exports.memory.buffer, exports.batch_address())

    def write(self, data: bytes) -> None:
        self._batch.set(self._to_js(data))

    def work(self, nodes: int) -> int:
        return int(self._work(nodes))

    def read(self, size: int) -> bytes:
        return bytes(self._batch.subarray(0, size).to_bytes())
