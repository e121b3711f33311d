// A desktop notification and a sound, from an open page.
import type { Schemas } from "../api/types";
import { follow } from "./follow";
import { options, type Notice } from "./notice";

export function alert({ notice, sound }: Schemas["News"]) {
  if (sound) chime();
  if (notice) void show(notice);
}

export async function show(notice: Notice) {
  try {
    const shown = new Notification(notice.title, options(notice));
    shown.onclick = () => {
      shown.close();
      focus();
      follow(notice);
    };
  } catch {
    // Phones take notifications only from a service worker.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(notice.title, options(notice));
  }
}

/** Two soft notes, a fourth apart. */
export function chime() {
  const audio = new AudioContext();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + 0.13 * index;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.15, start, 0.005).setTargetAtTime(0, start + 0.03, 0.09);
    note.connect(volume).connect(audio.destination);
    note.start(start);
  });
  setTimeout(() => audio.close(), 1000);
}
