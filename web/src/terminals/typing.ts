// While keys are typed in a terminal, the rest of the page holds still. An echo that meets a frame in the making
// waits for the next one, and with any animation running, every key starts such a frame.
const LULL_MS = 500;

let lull: ReturnType<typeof setTimeout> | undefined;

export const isTyping = () => document.body.classList.contains("typing");

export function noteKey() {
  document.body.classList.toggle("typing", true);
  clearTimeout(lull);
  lull = setTimeout(() => document.body.classList.remove("typing"), LULL_MS);
}
