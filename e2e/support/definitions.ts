import type { ProviderHandler, ProviderReply, ProviderRequest } from "./provider";

/** A tool on the test's tool server, at the path of its id. Names that end in `?` are optional. */
export function httpTool(serverUrl: string, id: string, parameters: string[] = [], extra: object = {}) {
  return {
    id,
    kind: "http" as const,
    description: `Does ${id}`,
    method: "POST" as const,
    url: `${serverUrl}/${id}`,
    parameters: {
      type: "object" as const,
      properties: Object.fromEntries(parameters.map((name) => [name.replace("?", ""), { type: "string" }])),
      required: parameters.filter((name) => !name.endsWith("?")),
    },
    ...extra,
  };
}

export function recordTool(id: string, parameters: string[] = [], extra: object = {}) {
  const { method: _method, url: _url, ...shared } = httpTool("", id, parameters);
  return { ...shared, kind: "record" as const, ...extra };
}

/** An instruction that puts a card in front of a tool. */
export function gate(tool: string, action: { type: string } & Record<string, unknown>, extra: object = {}) {
  const name = `${action.type} for ${tool}`;
  return { name, content: "Use it.", trigger: "ALWAYS", tools: [tool], action: { message: name, ...action }, ...extra };
}

export const calls = (tool: string, input: unknown = {}, text?: string) => ({ text, calls: [{ tool, input }] });

/** Gives each reply in turn, then the last one again and again. */
export function inOrder(...replies: (ProviderReply | ProviderHandler)[]): ProviderHandler {
  return (request) => {
    const reply = (replies.length > 1 ? replies.shift() : replies[0]) ?? {};
    return typeof reply === "function" ? reply(request) : reply;
  };
}

/** The results of the tool calls in a request, oldest first. */
export function toolResults(request: ProviderRequest | undefined): { status: string; [key: string]: unknown }[] {
  return (request?.messages ?? []).flatMap((message) => (message.role === "tool" ? [JSON.parse(message.content)] : []));
}

/** Holds a scripted model or tool until the test lets it go. */
export function hold() {
  let release = () => {};
  let arrive = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  async function wait<Result>(result: Result): Promise<Result> {
    arrive();
    await released;
    return result;
  }
  return { reached, release, wait };
}

/** For a model that is scripted to say anything at all, or whose every token must arrive as it is written. */
export const NO_LIMITS = { claims: { enabled: false }, prices: { enabled: false } };
