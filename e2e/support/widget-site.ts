import { request as forward, type ServerResponse } from "node:http";
import { pipeline } from "node:stream";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { Conversation, Page } from "@/lib/protocol/conversation";
import { ok, publishAgent } from "./api";
import { test as base } from "./fixtures";
import { type HostPageOptions, startHostPage } from "./host-page";
import { listen } from "./http";

/** The network between the browser and the server, which a test can watch and break. */
async function startLink(serverUrl: string) {
  const open = new Map<ServerResponse, string>();
  const state = { requests: [] as string[], down: false, losesTurnAnswers: false };
  const server = await listen((incoming, response) => {
    const { method, url = "", headers } = incoming;
    if (state.down) return response.destroy();
    const name = `${method} ${url.split("?")[0]}`;
    state.requests.push(name);
    open.set(response, name);
    const outgoing = forward(serverUrl + url, { method, headers, agent: false }, (answer) => {
      if (state.losesTurnAnswers && name === "POST /api/v1/chat") return response.destroy();
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    incoming.pipe(outgoing).on("error", () => response.destroy());
    response.on("close", () => {
      open.delete(response);
      outgoing.destroy();
    });
  });
  return Object.assign(state, server, {
    liveStreams: () => [...open.values()].filter((name) => name.endsWith("/events")).length,
    cut() {
      for (const response of open.keys()) response.destroy();
    },
  });
}

type Site = {
  link: Awaited<ReturnType<typeof startLink>>;
  host: Awaited<ReturnType<typeof startHostPage>>;
  /** Publishes an agent that this site may embed, and gives the address of a page that does. */
  embed(definition?: Partial<DefinitionInput>, options?: HostPageOptions): Promise<{ agentId: string; url: string }>;
  /** The workspace's conversations, as the team sees them. */
  conversations(): Promise<Conversation[]>;
};

export const test = base.extend<{ site: Site }>({
  async site({ server, workspace: { api } }, use) {
    const link = await startLink(server.url);
    const host = await startHostPage(link.url);
    await use({
      link,
      host,
      async embed(definition, options) {
        const widget = { allowedOrigins: [host.origin], ...definition?.widget };
        const agentId = await publishAgent(api, { name: "Clínica Sol", prompt: "Ayuda.", ...definition, widget });
        return { agentId, url: host.pageFor(agentId, options) };
      },
      async conversations() {
        const { data } = await ok(api.get<Page<{ id: string }>>("/conversations"));
        return Promise.all(data.map(({ id }) => ok(api.get<Conversation>(`/conversations/${id}`))));
      },
    });
    await Promise.all([host.close(), link.close()]);
  },
});

/** Something that the scripted side waits on until the test lets it go. */
export function hold() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { released, release };
}

/** A reply that stops half-way until it is released. The limits let only the whole sentences of `before` through. */
export function pausedText(before: string, after: string) {
  const { released, release } = hold();
  async function* text() {
    yield before;
    await released;
    yield after;
  }
  return { text: text(), release };
}
