"""The product's server around an app that reports what it was sent, or sends megabytes.

Its first argument is Python to run before it starts, with which a test shortens a limit.
"""

import sys
from hashlib import sha256

from flask import Flask, request

from trainer.web import gateway, server

app = Flask("echo")
app.config["MAX_CONTENT_LENGTH"] = 40_000_000


@app.get("/<int:megabytes>")
def download(megabytes):
    return (bytes([number]) * 10**6 for number in range(megabytes))


@app.route("/echo/<path:path>", methods=["GET", "POST"])
def echo(path):
    return {
        "path": path,
        "query": request.args,
        "cookies": request.cookies,
        "forwarded": request.headers.get("X-Forwarded-For"),
        "digest": sha256(request.get_data()).hexdigest(),
    }


if __name__ == "__main__":
    names = {"server": server, "gateway": gateway, "listener": server.listen("127.0.0.1", 0)}
    exec(sys.argv[1], names)
    print(f"http://127.0.0.1:{names['listener'].getsockname()[1]}", flush=True)
    server.run_server(app, names["listener"])
