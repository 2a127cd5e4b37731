#!/usr/bin/env node
// The only JavaScript file. It registers tsx, so that Node can run the TypeScript sources.
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";

// Not `tsImport`, which also hooks `require` and so keeps Next from loading its configuration.
const { enterHome } = await register({ namespace: "boot", tsconfig: false }).import("./enter-home.ts", import.meta.url);
const calledFrom = process.cwd();
enterHome();
register();
const { main } = await import(pathToFileURL("scripts/cli/main.ts").href);
await main(process.argv.splice(2), calledFrom);
