// Builds the page into the Python package, with a gzipped twin of each asset for the server to send as it is.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { build, defineConfig, type Plugin } from "vite";

const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir }) {
    const assets = join(dir!, "assets");
    for (const name of readdirSync(assets)) {
      const path = join(assets, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      // Brotli is slow to make, so only the first load gets it.
      if (name.startsWith("page-")) writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    }
  },
};

/** A classic script of one piece, which every browser takes as a service worker. */
const worker: Plugin = {
  name: "worker",
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      build: {
        outDir: dir,
        emptyOutDir: false,
        target: "es2022",
        lib: {
          entry: join(import.meta.dirname, "src/app/worker.ts"),
          formats: ["iife"],
          name: "worker",
          fileName: () => "sw.js",
        },
      },
    });
  },
};

/** Puts app/lazy.ts in front of the function through which Vite sends every `import()`. */
const patientImports: Plugin = {
  name: "patient-imports",
  transform(code, id) {
    if (id !== "\0vite/preload-helper.js") return;
    const head = "export const __vitePreload =";
    if (!code.includes(head)) this.error("Vite's preload helper has changed its form.");
    return `import { inReach } from ${JSON.stringify(join(import.meta.dirname, "src/app/lazy.ts"))};
      ${code.replace(head, "const loadNow =")};
      ${head} (...part) => inReach(...part).then(() => loadNow(...part));`;
  },
};

/** The first screen is two files, so that a phone can draw its list before it has the workspace. */
function firstChunk(id: string) {
  // What both use goes to the name that sorts first.
  if (id.endsWith("/src/main.ts")) return "page";
  if (id.endsWith("/src/shell/Workspace.svelte")) return "page-workspace";
}

/** A wide screen fetches the workspace beside the rest. Its styles go first, as base.css must have the last word. */
const workspaceLinks: Plugin = {
  name: "workspace-links",
  transformIndexHtml(html, { bundle }) {
    if (!bundle) return;
    const file = (ending: string) =>
      Object.keys(bundle).find((name) => name.startsWith("assets/page-workspace-") && name.endsWith(ending))!;
    const script = `<link rel="modulepreload" crossorigin href="./${file(".js")}" media="(min-width: 761px)">`;
    const styles = `<link rel="stylesheet" crossorigin href="./${file(".css")}">`;
    return html.replace('<link rel="stylesheet"', `${script}\n    ${styles}\n    $&`);
  },
};

export default defineConfig({
  base: "./", // The server puts its base path in.
  plugins: [svelte(), patientImports, workspaceLinks, precompress, worker],
  build: {
    outDir: "../src/pidesk/server/page",
    emptyOutDir: true,
    target: "es2022",
    modulePreload: { polyfill: false },
    // Left alone, all that lazy parts share with the first screen becomes dozens of tiny files.
    rollupOptions: { output: { manualChunks: firstChunk } },
  },
});
