"""The real server, in a process of its own on a free loopback port."""

import re
import subprocess

from tests.support import COMMAND, ROOT

SERVE = (*COMMAND, "serve")


class Server:
    def __init__(self, data_dir, *options, command=SERVE):
        self.data_dir, self.options, self.port = data_dir, options, 0
        self.command = command
        self.log = data_dir.with_name(f"{data_dir.name}.log")

    def start(self):
        """Starting again after a stop reuses the port, as a browser would expect."""
        command = [*self.command, "--port", str(self.port), "--data-dir", str(self.data_dir)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.options], stdout=subprocess.PIPE, stderr=log, text=True, cwd=ROOT
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])
        return self

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=30)
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if not self.process.stdout.closed:
            self.stop()
