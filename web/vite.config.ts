import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/canasta/server/static",
    emptyOutDir: true,
    target: "safari15",
    modulePreload: false,
    assetsInlineLimit: 0, // the security policy allows no font in a data: address
  },
});
