#!/usr/bin/env node
// The one JavaScript file: it teaches Node to read the rest.
import { pathToFileURL } from "node:url";
import { register, tsImport } from "tsx/esm/api";

const { enterHome } = await tsImport("./enter-home.ts", { parentURL: import.meta.url, tsconfig: false });
const calledFrom = process.cwd();
enterHome();
register();
const { main } = await import(pathToFileURL("scripts/cli/main.ts").href);
await main(process.argv.splice(2), calledFrom);
