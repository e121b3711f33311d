"""An OAuth provider on loopback, with the routes of the gateway that pi's built-in `radius` flow signs in to."""

import base64
import hashlib
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit


class OAuthProvider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.challenges, self.tokens, self.codes = {}, [], []
        self.device_approved = False
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def consent(self, link):
        """The address to which a browser is sent once the user has agreed."""
        asked = dict(parse_qsl(urlsplit(link).query))
        self.codes.append(code := f"code-{secrets.token_hex(8)}")
        self.challenges[code] = asked["code_challenge"]
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def exchange(self, form):
        if "device_code" in form:
            if not self.device_approved:
                return 400, {"error": "authorization_pending"}
        else:
            proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
            if self.challenges.pop(form["code"], None) != proof.decode().rstrip("="):
                return 400, {"error": "invalid_grant", "error_description": f"{form['code']} is unknown"}
        refresh, access = (f"token-{secrets.token_hex(8)}" for _ in range(2))
        self.tokens += [refresh, access]
        return 200, {"access_token": access, "refresh_token": refresh, "expires_in": 3600}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider = self.server
        match urlsplit(self.path).path:
            case "/v1/oauth":
                self.reply(200, {"authorizationEndpoint": f"{provider.url}/authorize"})
            case "/authorize":
                self.reply(302, {}, Location=provider.consent(self.path))
            case "/device":
                provider.device_approved = True
                self.reply(200, {})
            case _:
                self.reply(404, {})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path == "/v1/oauth/device":
            codes = {"device_code": "device-secret", "user_code": "WXYZ-1234"}
            self.reply(200, {**codes, "verification_uri": f"{self.server.url}/device", "expires_in": 60, "interval": 1})
        else:
            self.reply(*self.server.exchange(form))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
