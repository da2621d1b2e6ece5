"""Serves the site from memory, so that nothing else on the computer can be asked for."""

import mimetypes
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

# Windows takes types from its registry, which often has scripts wrong.
_TYPES = {
    "js": "text/javascript",
    "mjs": "text/javascript",
    "css": "text/css",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
}


def make_server(site: dict[str, bytes], host: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/") or "index.html"
            if name not in site:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(site[name])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(site[name])

        def log_message(self, format: str, *args: object) -> None:
            pass

    return ThreadingHTTPServer((host, port), Handler)
