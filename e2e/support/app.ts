import { readdirSync } from "node:fs";
import { getRequestListener, type Http2Bindings, type HttpBindings } from "@hono/node-server";
import { boot } from "@/lib/boot/boot";
import { ADDRESS_HEADER } from "@/lib/platform/http/request";
import type { RouteHandler } from "@/lib/platform/http/route";
import { listen } from "./http";
import { freshStorage } from "./storage";

type RouteModule = Record<string, RouteHandler | undefined>;

const APP = new URL("../../app", import.meta.url);

/** Every route file, literal paths before dynamic ones as in Next. */
export const routeFiles = readdirSync(APP, { recursive: true, encoding: "utf8" })
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith("/route.ts"))
  .sort()
  .map((file) => {
    const path = file.slice(0, -"/route.ts".length).replace(/\/\([^)]+\)/g, "");
    const pattern = path.replace(/\[\.\.\.(\w+)\]/g, "(?<$1>.+)").replace(/\[(\w+)\]/g, "(?<$1>[^/]+)");
    const load = (): Promise<RouteModule> => import(`${APP.href}${file}`);
    return { path, pattern: new RegExp(`^${pattern}$`), load };
  })
  .sort(
    (a, b) => +a.path.includes("...") - +b.path.includes("...") || a.path.split("[").length - b.path.split("[").length,
  );

async function dispatch(request: Request, { incoming }: HttpBindings | Http2Bindings): Promise<Response> {
  // Unlike Next, this adapter reads the headers as they were sent, without the stamped address.
  request.headers.set(ADDRESS_HEADER, String(incoming.headers[ADDRESS_HEADER]));
  const { pathname } = new URL(request.url);
  const file = routeFiles.find(({ pattern }) => pattern.test(pathname));
  const handler = (await file?.load())?.[request.method];
  if (!file || !handler) return new Response(null, { status: file ? 405 : 404 });
  const groups = Object.entries(file.pattern.exec(pathname)?.groups ?? {});
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  return handler(request, { params: Promise.resolve(params) });
}

/**
 * The app's route handlers over real HTTP on a fresh database, inside the test's process, so no build is needed.
 * Settings are read once, so a test file starts one app.
 */
export async function startApp(env: Record<string, string> = {}) {
  const storage = await freshStorage();
  const server = await listen(getRequestListener(dispatch, { overrideGlobalObjects: false }));
  Object.assign(process.env, storage.env, { PORT: String(server.port) }, env);
  let shutDown = await boot();
  return {
    url: server.url,
    /** An orderly stop and a new start, on the same port and data. */
    async restart(whileStopped?: () => Promise<void>) {
      await shutDown();
      await whileStopped?.();
      shutDown = await boot();
    },
    async stop() {
      await server.close();
      await shutDown();
      await storage.remove();
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;
