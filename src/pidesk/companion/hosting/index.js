// The extension that turns a pi into the engine of another agent. hosts/engine.py gives it to pi after the companion.
import * as core from "@earendil-works/pi-agent-core";
import * as ai from "@earendil-works/pi-ai";
import { createRequire } from "node:module";

// As in ../index.js, only this file goes through pi's loader.
const { hosting } = createRequire(import.meta.url)("./hosting.js");

export default (pi) => hosting(pi, { core, ai });
