// The pages of the sheet that manages pi. Each loads when it is first shown.
import type { Component } from "svelte";

export type PageProps = {
  /** The handle of the chat in front. Its folder is "this project". */
  session: string;
  /** What the command or button that opened the page asked for. */
  wanted: string;
  /** Closes the whole sheet. */
  onclose: () => void;
};

export const PAGES = {
  providers: () => import("./signin/SignInPage.svelte"),
  models: () => import("./endpoints/ModelsPage.svelte"),
  settings: () => import("./settings/PiSettingsPage.svelte"),
  extensions: () => import("./packages/PackagesPage.svelte"),
  mcp: () => import("./mcp/McpPage.svelte"),
  skills: () => import("./skills/SkillsPage.svelte"),
  pi: () => import("./upgrade/UpgradePage.svelte"),
} satisfies Record<string, () => Promise<{ default: Component<PageProps> }>>;

export type PageName = keyof typeof PAGES;
