"""The product's server around an app that sends as many megabytes as it is asked for."""

from flask import Flask

from trainer.web.server import listen, run_server

app = Flask("downloads")


@app.get("/<int:megabytes>")
def download(megabytes):
    parts = (bytes([number]) * 10**6 for number in range(megabytes))
    return parts, {"Content-Length": megabytes * 10**6}


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    run_server(app, listener)
