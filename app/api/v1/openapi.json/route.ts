import { z } from "zod";
import { anyone, type RouteHandler, route } from "@/lib/platform/http/route";
import { describeApi, type RouteFile } from "./describe-api";

// The bundler finds the files, so a new route cannot be left out.
const files = import.meta.glob(["/app/api/**/route.ts", "!/app/api/demo/**", "!/app/api/v1/openapi.json/route.ts"]);

async function loadRoutes(): Promise<RouteFile[]> {
  const entries = Object.entries(files)
    .filter(([file]) => !file.includes("[...unknown]"))
    .map(async ([file, load]) => ({
      path: file.slice("/app/api".length, -"/route.ts".length),
      handlers: (await load()) as RouteFile["handlers"],
    }));
  return [...(await Promise.all(entries)), { path: "/v1/openapi.json", handlers: { GET } }];
}

let document: Promise<object> | undefined;

export const GET: RouteHandler = route({ summary: "This document", access: anyone, response: z.unknown() }, () => {
  document ??= loadRoutes().then(describeApi);
  return document;
});
