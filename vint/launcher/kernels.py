"""Lean kernels. On Binder, they and the server are sure of only 450 MB."""

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

USUAL_START = ["-m", "ipykernel_launcher"]
# ipykernel loads its debugger whenever it can, at 8 MB a kernel, and has no option against that.
LEAN_START = [
    "-c",
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module('ipykernel_launcher', run_name='__main__')",
]
# Otherwise numpy sets up a thread for each core of the host, however few the learner may use.
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1"}


class LeanKernels(KernelSpecManager):
    """Jupyter's usual kernels, but ``python3`` starts without the debugger."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        """Describe how to start a kernel. One that starts in a way of its own is left alone."""
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == "python3" and spec.argv[-4:-2] == USUAL_START:
            spec.argv = [*spec.argv[:-4], *LEAN_START, *spec.argv[-2:]]
            spec.env = {**ENVIRONMENT, **spec.env}
            spec.metadata = {**spec.metadata, "debugger": False}
        return spec
