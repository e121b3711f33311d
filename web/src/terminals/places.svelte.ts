// Which terminals float, and where. The last is in front.
import { recall } from "../api/storage";
import { panel } from "../shell/panel.svelte";

export type Box = { x: number; y: number; width: number; height: number };
export type Place = Box & { id: string; minimised: boolean };

export const floating = $state({ places: recall<Place[]>("terminals.floating") ?? [] });

/** Whether it is the page's loading, and not the user, that opens the panel next. */
export const docking = { restored: panel.open === "terminal" };
