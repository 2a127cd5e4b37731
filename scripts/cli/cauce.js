#!/usr/bin/env node
// The one JavaScript file: it teaches Node to read the rest.
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";

// Not `tsImport`, which also hooks `require` and so keeps Next from loading its configuration.
const { enterHome } = await register({ namespace: "boot", tsconfig: false }).import("./enter-home.ts", import.meta.url);
const calledFrom = process.cwd();
enterHome();
register();
const { main } = await import(pathToFileURL("scripts/cli/main.ts").href);
await main(process.argv.splice(2), calledFrom);
