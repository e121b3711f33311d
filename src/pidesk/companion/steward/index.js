// Makes a pi serve calls of its public API, and nothing else: this never returns, so no session begins.
import * as pi from "@earendil-works/pi-coding-agent";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Channel } = require("../channel.js");

export default async function () {
  const { address, restored } = JSON.parse(process.env.PIDESK_CHANNEL);
  for (const [name, value] of Object.entries({ ...restored, PIDESK_CHANNEL: null })) {
    if (value === null) delete process.env[name];
    else process.env[name] = value;
  }
  const channel = Channel.to(address, {
    run({ area, name, values, number }, signal) {
      const tell = (value) => channel.call("tell", { number, value }).catch(() => {});
      const ask = (value, own) => channel.call("ask", { number, value }, { signal: own ?? signal });
      return require(`./${area}.js`)[name](values, { pi, tell, ask, signal });
    },
  });
  setInterval(() => {}, 2 ** 30); // An idle channel does not keep Node alive.
  await channel.closed;
  process.exit(0);
}
