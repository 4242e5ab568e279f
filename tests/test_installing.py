"""Installed outside the checkout, with no Node, it serves the page and plays."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from tests.support.server import free_port, wait_until

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="hides Node by POSIX links"),
    pytest.mark.skipif(not UV, reason="no uv: run the tests with `python3 run.py test`"),
]


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """An environment whose PATH holds the few programs that a user must have."""
    programs = tmp_path_factory.mktemp("bin")
    for name in ("git", "sh", "env", "dirname", "realpath"):
        (programs / name).symlink_to(shutil.which(name))
    hidden = ("UV_NO_SYNC", "VIRTUAL_ENV", "PYTHONPATH", "HEARTS_STATIC")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "PATH": str(programs)}


def run(*command, env=None):
    done = subprocess.run(list(map(str, command)), env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def check_it_plays(command, folder, env):
    port = free_port()
    flags = ["serve", "--no-browser", "--port", str(port), "--db", str(folder / "hearts.db")]
    with (
        subprocess.Popen([*command, *flags], cwd=folder, env=env) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30) as client,
    ):

        def first_page():
            assert server.poll() is None
            try:
                return client.get("/").raise_for_status().text
            except httpx.ConnectError:
                return None

        try:
            script = re.search(r'src="(/assets/[^"]+\.js)"', wait_until(first_page, 300))[1]
            assert "javascript" in client.get(script).headers["content-type"]

            seats = ["me", "easy", "medium", "hard"]
            table = client.post("/api/tables", json={"preset": "one-deal", "seats": seats}).json()
            at = f"/api/tables/{table['id']}"

            def game_is_over():
                now = client.get(at).json()
                if legal := now["legal"]:
                    move = {"pass": legal[:3]} if now["phase"] == "pass" else {"play": legal[0]}
                    client.post(f"{at}/moves", json={"id": str(now["seq"]), **move})
                return now["phase"] == "game-over"

            wait_until(game_is_over, 120)
            assert sum(client.get(at).json()["totals"]) == 13
        finally:
            server.terminate()


def test_from_a_wheel_built_from_the_source_archive(tmp_path, without_node):
    run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path, ROOT, env=without_node)
    run(UV, "venv", "--python", sys.executable, tmp_path / "env")
    run(UV, "pip", "install", "--python", tmp_path / "env", *tmp_path.glob("*.whl"))
    check_it_plays([tmp_path / "env" / "bin" / "hearts"], tmp_path, without_node)


needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")


@needs_git
def test_by_pip_from_a_git_url(tmp_path, without_node):
    run(UV, "venv", "--python", sys.executable, tmp_path / "env")
    run(UV, "pip", "install", "--python", tmp_path / "env", "pip")
    # It borrows our libraries, which are compiled already. The other two tests install their own.
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    programs = tmp_path / "env" / "bin"
    run(programs / "pip", "install", "--no-compile", f"git+{ROOT.as_uri()}", env=without_node)
    assert (packages / "hearts" / "server" / "static").is_dir()
    check_it_plays([programs / "hearts"], tmp_path, without_node)


@needs_git
def test_by_the_launcher_from_a_clone_with_no_uv(tmp_path, without_node):
    run("git", "clone", ROOT, tmp_path / "clone")
    environment = {**without_node, "UV_PYTHON": os.path.realpath(sys.executable)}
    check_it_plays([sys.executable, tmp_path / "clone" / "run.py"], tmp_path, environment)
    assert (tmp_path / "clone" / ".uv").is_dir()

    # One lock serves every Python, and none of them should have to compile a library.
    locked = (tmp_path / "clone" / "uv.lock").read_text("utf-8")
    for library in ("numpy", "numba", "llvmlite", "pydantic_core"):
        pythons = set(re.findall(rf"/{library}-[\d.]+-cp3(\d+)-\w+-win_amd64", locked))
        assert pythons >= {"11", "12", "13", "14", "15"}, library
