import { anyone, route } from "@/lib/server/http/route";
import { describeApi, type RouteFile } from "./describe-api";

// The bundler finds the files, so a new route cannot be left out.
const files = import.meta.glob(["/app/api/v1/**/route.ts", "!/app/api/v1/openapi.json/route.ts"]);

async function loadRoutes(): Promise<RouteFile[]> {
  const entries = Object.entries(files).map(async ([file, load]) => ({
    path: file.slice("/app/api/v1".length, -"/route.ts".length),
    handlers: (await load()) as RouteFile["handlers"],
  }));
  return Promise.all(entries);
}

let document: Promise<object> | undefined;

export const GET = route({ summary: "This document", access: anyone }, () => {
  document ??= loadRoutes().then(describeApi);
  return document;
});
