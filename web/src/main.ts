// Starts the page. The socket opens before anything is mounted, so that its handshake overlaps with drawing.
import { mount } from "svelte";
import { socket } from "./api/socket.svelte";
import Offline from "./app/Offline.svelte";
import { registration } from "./app/registration";
import { followBuild } from "./app/upgrade";
import { language } from "./i18n/language.svelte";
import { appearance } from "./settings/appearance.svelte";
import { address } from "./shell/address.svelte";
import App from "./shell/App.svelte";
import { opening } from "./shell/opening.svelte";
// These two must hear the server's greeting, which may come before the workspace's code.
import "./sessions/installing.svelte";
import "./shell/demo.svelte";
import "./style/tokens.css";
import "./style/base.css";

followBuild();
appearance.start();
address.start();
const worded = language.start();

// No `await` at the top level: the workspace's code imports from this file, and each would wait for the other.
void opening.prepare().then(async () => {
  socket.open();
  await worded;
  const opened = opening.start();
  mount(App, { target: document.body });
  mount(Offline, { target: document.body });

  await opened;
  // The first number that is formatted loads the locale's data, 20 ms that would otherwise delay a first answer.
  setTimeout(() => (0).toLocaleString(language.tag, { style: "percent" }), 400);
});

// Late, so that filling its cache does not compete with the first screen.
setTimeout(registration, 1500);
