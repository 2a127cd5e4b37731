import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setFlagsFromString } from "node:v8";
import { takeShortcut } from "@/lib/platform/http/shortcut";
import { settings } from "@/lib/platform/settings";
import { singleton } from "@/lib/platform/singleton";
import { listenOrExplain } from "../listen";
import { onStop } from "../on-stop";
import { fail } from "../run";

// Where memory is plentiful, V8 lets the heap reach four times what is live before it collects.
setFlagsFromString("--heap-growing-percent=20");

type Options = { dev?: boolean; build?: () => Promise<void> };

/** Whoever has the package knows the build's preview key. Next honours it in these headers, which Cauce never sends. */
const PREVIEW_HEADERS = ["x-prerender-revalidate", "x-next-revalidate-tag-token"];

/** As Next's own standalone server does. Reading `next.config.ts` instead takes a compiler, which the package lacks. */
function takeConfigFromBuild() {
  const { config } = JSON.parse(readFileSync(".next/required-server-files.json", "utf8"));
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

/** Next runs inside this process, so that stopping one process, in any way, stops everything. */
async function start({ dev, build }: Options) {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  // tsx turns source maps on, and Node would then parse and keep one for every chunk of the build.
  process.setSourceMapsEnabled(Boolean(dev));
  const { host, port, url, localUrl } = settings();

  const server = createServer({
    // Idle connections outlast a proxy's, which would otherwise send a request down one as it closes.
    keepAliveTimeout: 620_000,
    headersTimeout: 10_000,
    connectionsCheckingInterval: 2000,
  });
  onStop(async () => {
    server.close();
    const shutDown = await singleton("boot", async () => async () => {});
    await shutDown();
  });

  // The port is claimed first: a taken one is reported before the build rather than after it.
  const ready = listenOrExplain(server, { host, port }).then(async () => {
    await build?.();
    if (!dev) takeConfigFromBuild();
    const { default: next } = await import("next");
    const app = next({ dev, hostname: host, port, httpServer: server });
    await app.prepare();
    return app.getRequestHandler();
  });
  server.on("request", async (request, response) => {
    for (const name of PREVIEW_HEADERS) delete request.headers[name];
    // Connections that were busy when the server closed stay open, and would keep bringing work.
    if (!server.listening) response.writeHead(503, { connection: "close", "retry-after": "1" }).end();
    else if (!takeShortcut(request, response)) await (await ready)(request, response);
  });
  await ready;
  // Next boots the app in the background, and holds requests until it has.
  await fetch(`${localUrl}/api/health`);
  console.log(`Cauce is ready at ${url}`);
}

export const serve = (options: Options) =>
  start(options).catch((error: Error) => fail(`Cauce could not start. ${error.message}`));
