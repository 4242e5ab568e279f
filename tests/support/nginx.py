"""A real nginx with TLS on loopback, set up with the very blocks that the docs give."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import missing
from tests.support.server import wait_until

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def running_nginx(folder, *, port, upstream):
    """Serves https://localhost:`port` from the port `upstream`. Gives a context that trusts it."""
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        missing("nginx and openssl")
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    request = "openssl req -x509 -nodes -days 1 -newkey rsa:2048 -subj /CN=localhost"
    extras = ["-addext", "subjectAltName=DNS:localhost", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *extras], check=True, capture_output=True)

    top, site = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)
    for documented, here in {
        "/etc/ssl/hearts": str(folder),
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000;": f"127.0.0.1:{upstream};",
        "hearts.example.org": "localhost",
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    paths = "".join(f"{name}_temp_path {folder / name};\n" for name in _FOLDERS)
    settings = folder / "nginx.conf"
    settings.write_text(
        f"daemon off; master_process off; pid {folder / 'nginx.pid'}; error_log stderr;\n"
        f"{top}http {{\naccess_log off;\n{paths}{site}}}\n",
        "utf-8",
    )
    process = subprocess.Popen([nginx, "-p", folder, "-e", "stderr", "-c", settings])

    def is_up():
        assert process.poll() is None, "nginx exited"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(is_up, what="nginx")
        yield ssl.create_default_context(cafile=certificate)
    finally:
        process.kill()
        process.wait()
