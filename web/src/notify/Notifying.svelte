<!-- Tells the server what a person looks at, and makes known what the server finds worth a notification. -->
<script lang="ts">
  import { socket } from "../api/socket.svelte";
  import { language } from "../i18n/language.svelte";
  import { alone } from "../lan/news.svelte";
  import { address } from "../shell/address.svelte";
  import { choices } from "./choices.svelte";
  import { follow } from "./follow";

  /** The server stops believing in a window that has not said so for three times as long. */
  const REPEAT_MS = 4000;

  function tell() {
    const handle = address.chat.id ?? address.chat.handle;
    socket.send({
      type: "looking",
      handle: !alone && address.inFront && !document.hidden && document.hasFocus() ? handle : null,
      browser: choices.browser,
      language: language.tag,
      desktop: choices.desktop && window.Notification?.permission === "granted",
      // A tab that was never touched may play nothing, and must leave the sound to another.
      sound: choices.sound && navigator.userActivation?.hasBeenActive !== false,
    });
  }

  $effect(() => {
    if (!socket.connected) return;
    tell();
    const timer = setInterval(() => document.hidden || tell(), REPEAT_MS);
    return () => clearInterval(timer);
  });

  // Fetched ahead, since a tab in the background may be slow to fetch anything.
  $effect(() => void ((choices.desktop || choices.sound) && alerts()));
  const alerts = () => import("./alerts").catch(() => null);

  socket.on("news", async (news) => (await alerts())?.alert(news));
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data?.type === "open") follow(data);
  });
</script>

<svelte:window onfocus={tell} onblur={tell} />
<svelte:document onvisibilitychange={tell} />
