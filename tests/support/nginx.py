"""A real nginx, set up as the manual says. Run as a module, it fails if there is none."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs/host/server.md"


def find_nginx():
    return shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def _site(port, servers, patience):
    """The manual's own, without TLS and with these ports and seconds for slow clients."""
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    site = re.sub(r".*ssl_.*\n", "", site).replace("443 ssl", f"127.0.0.1:{port}")
    site = site.replace("_timeout 20s", f"_timeout {patience}s")
    ports = iter(server.port for server in servers)
    return re.sub(r":800\d", lambda _usual: f":{next(ports)}", site)


@contextmanager
def in_front_of(servers, folder, patience=20):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}"
        f"http {{ access_log off; {paths} {_site(port, servers, patience)} }}"
    )
    command = [find_nginx(), "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    with subprocess.Popen(command) as nginx:
        try:
            while not (folder / "pid").exists():
                assert nginx.poll() is None, (folder / "nginx.log").read_text()
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            nginx.terminate()


if __name__ == "__main__":
    sys.exit(find_nginx() is None)
