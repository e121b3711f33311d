// What pi's `-e` is given. client/installed.py writes its counterpart for every plain pi.
import * as ai from "@earendil-works/pi-ai";
import * as sdk from "@earendil-works/pi-coding-agent";
import { createRequire } from "node:module";

// Node loads these much faster than pi's loader, which is needed only for files that import pi.
const { companion } = createRequire(import.meta.url)("./companion.js");

export default (pi) => companion(pi, sdk, "given", () => import("./ui/index.js"), ai);
