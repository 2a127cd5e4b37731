import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import { type Api, ok, publishAgent } from "./support/api";
import { calls, gate, httpTool, inOrder } from "./support/definitions";
import { expect, test } from "./support/fixtures";
import { listen } from "./support/http";

const PACKAGES = ["@ai-sdk", "@types", "ai", "jose", "react", "react-dom", "standardwebhooks"];

/** Somebody else's project, which has installed Cauce and pasted in the examples. */
let project: string;
let site: Awaited<ReturnType<typeof listen>>;

test.beforeAll(async () => {
  project = await mkdtemp(path.join(tmpdir(), "cauce-examples-"));
  await mkdir(path.join(project, "node_modules"));
  await symlink(path.resolve(), path.join(project, "node_modules/cauce"), "junction");
  for (const name of PACKAGES)
    await symlink(path.resolve("node_modules", name), path.join(project, "node_modules", name), "junction");

  const blocks = [
    ...(await readFile("docs/reference/client.md", "utf8")).matchAll(/^```\w+(?: title="(.+?)")?\n(.*?)^```/gms),
  ];
  expect(blocks.map(([, name]) => name)).toEqual([
    "headless.ts",
    "use-chat.tsx",
    "sign-identity.ts",
    "verify-webhook.ts",
  ]);
  for (const [, name = "", code = ""] of blocks) await writeFile(path.join(project, name), code);
  site = await listen((_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<main></main>"),
  );
});

test.afterAll(() => Promise.all([site.close(), rm(project, { recursive: true })]));

async function importExample(name: string) {
  const outfile = path.join(project, `${name}.mjs`);
  await build({ entryPoints: [path.join(project, name)], outfile, format: "esm" });
  return import(pathToFileURL(outfile).href);
}

/** Runs code in a page of the business's site, and asks there for a booking. */
async function askToBook(page: Page, contents: string) {
  const { outputFiles } = await build({
    stdin: { contents, loader: "tsx", resolveDir: project },
    bundle: true,
    write: false,
    format: "esm",
    jsx: "automatic",
  });
  await page.goto(site.url);
  await page.addScriptTag({ type: "module", content: outputFiles[0]?.text });
  await say(page, "Book me in");
  await expect(page.getByText("Book Monday? (pending)")).toBeVisible();
}

async function say(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
}

const publishBookings = (api: Api, toolsUrl: string, extra?: object) =>
  publishAgent(api, {
    name: "Clinic",
    language: "en",
    prompt: "Help.",
    tools: [httpTool(toolsUrl, "book", ["day"], extra)],
    instructions: [gate("book", { type: "confirm", message: "Book {{day}}?" })],
    widget: { allowedOrigins: [site.url] },
  });

const books = () => inOrder(calls("book", { day: "Monday" }, "One moment."), { text: "Booked." }, { text: "Bye." });

test("the examples pass a strict type check, with the client's types as the server gives them", async ({ server }) => {
  const served = await (await fetch(`${server.url}/client.d.ts`)).text();
  await writeFile(path.join(project, "served.ts"), served);
  const misuse =
    'import { createClient } from "cauce/client";\n// @ts-expect-error\ncreateClient({ server: "", agentId: "" }).getState().nothing;';
  await writeFile(path.join(project, "misuse.ts"), misuse);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "preserve",
    target: "es2022",
    jsx: "react-jsx",
    types: ["node"],
  };
  await writeFile(path.join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", project], {
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("the headless example answers a card for a customer whom the identity example signed", async ({
  page,
  server,
  workspace: { api },
  provider,
  toolServer,
}) => {
  provider.script(books());
  const agentId = await publishBookings(api, toolServer.url, { bind: { patient: "{{user.id}} {{user.name}}" } });
  const { secret } = await ok(api.get<{ secret: string }>(`/agents/${agentId}/identity-secret`));
  const identity = await (await importExample("sign-identity.ts")).signIdentity({ id: 42, name: "Ana" }, secret);

  await askToBook(
    page,
    `import { mountChat } from "./headless"; mountChat(document.body, "${server.url}", "${agentId}", "${identity}");`,
  );
  await page.getByRole("button", { name: "Yes" }).click();
  await expect(page.locator("p")).toHaveText([
    "Book me in",
    "One moment.",
    "Book Monday? (accepted)",
    "book: success",
    "Booked.",
  ]);
  expect(toolServer.requests.map(({ body }) => body)).toEqual([{ day: "Monday", patient: "42 Ana" }]);
});

test("the useChat example answers a card, and the reply goes on in the same message", async ({
  page,
  server,
  workspace: { api },
  provider,
  toolServer,
}) => {
  provider.script(books());
  const agentId = await publishBookings(api, toolServer.url);
  await askToBook(
    page,
    `import { createRoot } from "react-dom/client";
     import { Chat, fetchToken } from "./use-chat";
     const token = await fetchToken("${server.url}", "${agentId}");
     createRoot(document.querySelector("main")).render(<Chat server="${server.url}" token={token} />);`,
  );
  expect(toolServer.requests).toEqual([]);
  await page.getByRole("button", { name: "Yes" }).click();
  const transcript = ["Book me in", "One moment.Book Monday? (accepted)NoYesbook: successBooked."];
  await expect(page.getByRole("article")).toHaveText(transcript);
  expect(toolServer.requests.map(({ body }) => body)).toEqual([{ day: "Monday" }]);

  await expect(page.getByRole("button", { name: "Send" })).toBeEnabled();
  await say(page, "Thanks");
  await expect(page.getByRole("article")).toHaveText([...transcript, "Thanks", "Bye."]);
  expect((await ok(api.get<{ data: object[] }>("/conversations"))).data).toHaveLength(1);
});

test("the webhook example accepts a real call and refuses an altered one", async ({
  workspace: { api },
  toolServer,
}) => {
  const { id, secret } = await ok(api.post<{ id: string; secret: string }>("/webhooks", { url: toolServer.url }));
  const events: unknown[] = [];
  const receiver = (await importExample("verify-webhook.ts")).webhookServer(secret, (event: unknown) =>
    events.push(event),
  );
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  await ok(api.patch(`/webhooks/${id}`, { url }));

  const [[{ headers }]] = await Promise.all([once(receiver, "request"), ok(api.post(`/webhooks/${id}/test`))]);
  await expect.poll(() => events).toMatchObject([{ type: "webhook.test" }]);
  const signed = Object.entries<string>(headers).filter(([name]) => name.startsWith("webhook-"));
  expect((await fetch(url, { method: "POST", headers: signed, body: '{"type":"conversation.resolved"}' })).status).toBe(
    401,
  );
  expect(events).toHaveLength(1);
  receiver.close();
});
