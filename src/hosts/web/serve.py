"""Serves a folder on localhost, as any plain file host would: serve.py FOLDER [PORT]"""

import argparse
import contextlib
import functools
import http.server
import sys

parser = argparse.ArgumentParser(prog="./run web")
parser.add_argument("folder", help=argparse.SUPPRESS)
parser.add_argument("port", type=int, nargs="?", default=8000, help="0 takes any free one")
arguments = parser.parse_args()

handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=arguments.folder)
try:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", arguments.port), handler)
except (OSError, OverflowError) as error:
    sys.exit(f"Cannot serve on port {arguments.port}: {error}. Name another: ./run web PORT")
print(f"Parlour is at http://localhost:{server.server_port}/ until you press Ctrl+C.", flush=True)
with contextlib.suppress(KeyboardInterrupt):
    server.serve_forever()
