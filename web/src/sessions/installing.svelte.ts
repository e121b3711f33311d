// Whether the server is still installing Node or pi.
import { socket } from "../api/socket.svelte";

export const installing = $state({ active: false });

socket.on("hello", (frame) => void (installing.active = frame.installing && !frame.outside));
