"""A loopback stand-in for npm's registry that real npm can install from. It also serves a folder, for git."""

import hashlib
import io
import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit


def extension(command):
    return f'export default (pi) => pi.registerCommand("{command}", {{ handler() {{}} }});'


def hit(name, downloads, **more):
    package = {"name": name, "version": "1.0.0", "keywords": ["pi-package"], **more}
    return {"package": package, "downloads": {"monthly": downloads, "weekly": downloads // 4}}


class Registry:
    def __init__(self, folder):
        self.folder = folder
        self.hits, self.searches, self.asked = [], [], []
        self.fault = None
        """Status, headers and body that every search gets instead."""
        self.gate = threading.Event()
        self.gate.set()
        self.documents = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {"npm_config_registry": self.url, "npm_config_cache": str(folder / "cache")}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def publish(self, name, version, files):
        manifest = {"name": name, "version": version, "keywords": ["pi-package"], "description": "Says hello"}
        archive = self.folder / f"{name}-{version}.tgz"
        with tarfile.open(archive, "w:gz") as tar:
            for path, text in {"package.json": json.dumps(manifest), **files}.items():
                info = tarfile.TarInfo(f"package/{path}")
                info.size = len(text.encode())
                tar.addfile(info, io.BytesIO(text.encode()))
        dist = {"tarball": f"{self.url}/{archive.name}", "shasum": hashlib.sha1(archive.read_bytes()).hexdigest()}
        document = self.documents.setdefault(name, {"name": name, "versions": {}})
        document["versions"][version] = manifest | {"dist": dist}
        document["dist-tags"] = {"latest": version}

    def search(self, query):
        self.searches.append(query)
        self.gate.wait(30)
        words = query["text"].split()[1:]
        found = [one for one in self.hits if all(word in json.dumps(one) for word in words)]
        page = found[int(query.get("from", 0)) :][: min(int(query.get("size", 20)), 250)]
        return self.fault or (200, {}, json.dumps({"objects": page, "total": len(found)}))


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, registry, *args, **options):
        self.registry = registry
        super().__init__(*args, **options)

    def do_GET(self):
        address = urlsplit(self.path)
        self.registry.asked.append(address.path)
        if address.path == "/-/v1/search":
            self._reply(*self.registry.search(dict(parse_qsl(address.query))))
        elif document := self.registry.documents.get(unquote(address.path[1:])):
            self._reply(200, {"Cache-Control": "no-store"}, json.dumps(document))
        else:
            super().do_GET()

    def do_POST(self):  # npm's audit
        self.rfile.read(int(self.headers["Content-Length"]))
        self._reply(200, {}, "{}")

    def _reply(self, status, headers, body):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
