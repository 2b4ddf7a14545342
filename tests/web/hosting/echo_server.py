"""The product's server around an app that reports what it was sent, or sends megabytes.

Its first argument is Python to run before it starts, with which a test shortens a limit.
"""

import sys
from hashlib import sha256

from flask import Flask, request

from trainer.web import server

app = Flask("echo")


@app.get("/<int:megabytes>")
def download(megabytes):
    return (bytes([number]) * 10**6 for number in range(megabytes))


@app.get("/private")
def fail_midway():
    return (b"a" * (1 // number) for number in (1, 0))


@app.route("/echo", methods=["GET", "POST"])
def echo():
    return {"query": request.args, "digest": sha256(request.get_data()).hexdigest()}


if __name__ == "__main__":
    exec(sys.argv[1], {"server": server})
    listener = server.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    server.run_server(app, listener)
