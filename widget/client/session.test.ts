import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "@/e2e/support/http";
import { createSession } from "./session";

it("uses an identity that was renewed while the expired one was being refused", async () => {
  const server = await listen(async (request, response) => {
    if (!request.url?.endsWith("/visitors")) return response.end(JSON.stringify(request.headers.authorization));
    const { identity } = (await json(request)) as { identity: string };
    if (identity === "renewed") return response.end(JSON.stringify({ token: "fresh" }));
    response.writeHead(401).end(JSON.stringify({ error: { code: "unauthorized", message: "Expired" } }));
  });
  onTestFinished(server.close);
  const session = createSession({ server: server.url, agentId: "agent", identity: "expired" });
  await expect(session.json("/conversations")).rejects.toMatchObject({ status: 401 });

  const inFlight = session.json("/conversations");
  session.options.identity = "renewed";
  expect(await inFlight).toBe("Bearer fresh");
});
