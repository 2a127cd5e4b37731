/** @jsxImportSource preact */
import { type ComponentChildren, render } from "preact";
import type { Appearance } from "@/lib/protocol/conversation";
import type { EmbedModule, Mounted } from "@/lib/protocol/embed";
import { Card } from "../cards/card";
import { createClient } from "../client/create-client";
import { Chat } from "./chat";
import { panelSheet, Themed } from "./themed";

function mount<Options extends { appearance: Appearance; dark: boolean }>(
  host: HTMLElement,
  options: Options,
  view: (options: Options) => ComponentChildren,
): Mounted<Options> {
  // A shadow root cannot be removed, so a host that is mounted again already has one.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [panelSheet];
  function update(changes: Partial<Options>) {
    Object.assign(options, changes);
    render(<Themed {...options}>{view(options)}</Themed>, root);
  }
  update({});
  return { update, destroy: () => render(null, root) };
}

export const mountCard: EmbedModule["mountCard"] = (host, options) =>
  mount(host, { ...options }, ({ card, appearance }) => (
    // The key starts the controls afresh whenever the card is edited.
    <Card key={JSON.stringify(card)} card={card} appearance={appearance} onAnswer={async () => {}} />
  ));

export const mountChat: EmbedModule["mountChat"] = (host, initial) => {
  const options = { ...initial };
  let client = connect();
  let reported: string | undefined;
  const view = mount(host, options, ({ token, appearance }) => (
    <Chat key={token} client={client} state={client.getState()} appearance={appearance} />
  ));

  function connect() {
    const { token, variables, appearance } = options;
    const server = new URL(import.meta.url).origin;
    const connected = createClient({ server, token, variables, language: appearance.language });
    if (options.conversationId) connected.openConversation(options.conversationId);
    connected.subscribe(({ conversationId, messages, replying, unread }) => {
      // `markRead` publishes a new state, which calls this listener again, so there is no need to draw now.
      if (unread && options.conversationId && !document.hidden) return connected.markRead();
      view.update({});
      // Everything but the text, so that a token is not a change.
      const outline = JSON.stringify([conversationId, replying, messages], (key, value) =>
        key === "text" || key === "createdAt" ? undefined : value,
      );
      if (outline === reported) return;
      reported = outline;
      options.onChange?.({ conversationId, messages, replying });
    });
    const onceSaved =
      <Input extends unknown[]>(act: (...input: Input) => void) =>
      async (...input: Input) => {
        await options.beforeSend?.();
        act(...input);
      };
    return { ...connected, send: onceSaved(connected.send), start: onceSaved(connected.start) };
  }

  return {
    update(changes) {
      const { token, say } = options;
      Object.assign(options, changes);
      if (options.say && options.say !== say) client.send(options.say);
      if (options.token !== token) {
        client.destroy();
        client = connect();
      }
      client.setVariables(options.variables ?? {});
      view.update({});
    },
    destroy() {
      client.destroy();
      view.destroy();
    },
  };
};
