// The dialogs about how pi runs, which load together when the first is opened.
import "./dialogs.css";

export { default as FolderPicker } from "../sessions/FolderPicker.svelte";
export { default as ModelPicker } from "../sessions/ModelPicker.svelte";
export { default as ModePicker } from "../sessions/ModePicker.svelte";
export { default as RenameSheet } from "../sessions/RenameSheet.svelte";
export { default as AdvancedSheet } from "./AdvancedSheet.svelte";
export { default as FiguresSheet } from "./FiguresSheet.svelte";
export { default as SetupSheet } from "./SetupSheet.svelte";
export { default as ThinkingPicker } from "./ThinkingPicker.svelte";
