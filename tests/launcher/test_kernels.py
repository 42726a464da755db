import json

from jupyter_client.manager import KernelManager

from vint.launcher.kernels import LeanKernels


def test_a_kernel_runs_without_the_debugger_whatever_is_in_its_folder(tmp_path):
    (tmp_path / "zmq.py").write_text("raise ImportError('a learner wrote this')")
    (tmp_path / "mine.py").write_text("")
    manager = KernelManager(kernel_spec_manager=LeanKernels(), kernel_name="python3")
    manager.start_kernel(cwd=str(tmp_path))
    client = manager.client()
    client.start_channels()
    try:
        client.wait_for_ready(timeout=120)
        code = "import mine, sys; assert not [name for name in sys.modules if 'pydevd' in name]"
        assert client.execute_interactive(code, timeout=120)["content"]["status"] == "ok"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_a_kernel_that_starts_in_its_own_way_is_left_alone(tmp_path):
    spec = {"argv": ["wrapper", "{connection_file}"], "metadata": {"debugger": True}}
    (tmp_path / "python3").mkdir()
    (tmp_path / "python3" / "kernel.json").write_text(json.dumps(spec))
    found = LeanKernels(kernel_dirs=[str(tmp_path)]).get_kernel_spec("python3")
    assert (found.argv, found.metadata) == (spec["argv"], spec["metadata"])
