import type { Appearance, PageVariables } from "@/lib/protocol/conversation";
import { createLauncher } from "./launcher";
import type { mountWidget } from "./panel/mount-widget";
import { forgetEveryone, memoryKey, recall } from "./shared/memory";
import type { Emit } from "./shared/page-api";

type Widget = ReturnType<typeof mountWidget>;

async function fetchAppearance(
  server: string,
  agentId: string,
  language = "",
  link = "",
): Promise<Appearance | undefined> {
  const url = `${server}/api/v1/chat/appearance?${new URLSearchParams({ agentId, language, link })}`;
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.json();
  console.warn(
    response?.status === 404
      ? `Cauce: no published agent has the id "${agentId}". Publish it and check data-agent.`
      : `Cauce: check that ${location.origin} is among the agent's published allowed sites and that ${server} is reachable.`,
  );
}

function install({ src, dataset }: HTMLScriptElement) {
  const server = new URL(src).origin;
  const { agent: agentId = "", language, theme } = dataset;
  const events = new EventTarget();
  // What the page asks for before the panel has loaded waits here.
  let { identity } = dataset;
  let variables: PageVariables = {};
  let unsent: ((widget: Widget) => void)[] = [];
  let open = false;
  let unread = 0;
  let failures = 0;
  let opener: Element | null;
  let appearance: Appearance | undefined;
  let launcher: ReturnType<typeof createLauncher> | undefined;
  let widget: Widget | undefined;
  let requested = false;

  const emit: Emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
  const draw = () => launcher?.show(open ? (widget ? "open" : "loading") : "closed", unread);

  async function loadPanel() {
    if (requested || !launcher || !appearance) return;
    requested = true;
    try {
      // A browser remembers a failed import, so each retry has its own address.
      const panel: { mountWidget: typeof mountWidget } = await import(
        `${server}/widget/panel.js${failures ? `?${failures}` : ""}`
      );
      const options = { server, agentId, identity, variables, appearance, theme, emit };
      widget = panel.mountWidget(launcher.root, launcher.panel, { ...options, onClose: () => setOpen(false) });
      update();
    } catch {
      failures++;
      if (open) launcher.show("failed", unread);
      open = false;
      unsent = [];
      requested = false;
    }
  }

  function update() {
    // Someone with a conversation needs the panel even while it is closed, to hear of replies.
    if (open || recall(memoryKey(agentId, identity))?.read !== undefined) loadPanel();
    widget?.setOpen(open);
    if (widget) for (const act of unsent.splice(0)) act(widget);
    draw();
  }

  function setOpen(next: boolean) {
    if (open === next) return;
    const hadFocus = launcher?.root.activeElement;
    if (next) opener = hadFocus ? null : document.activeElement;
    open = next;
    update();
    if (!open && hadFocus)
      (opener instanceof HTMLElement && opener !== document.body ? opener : launcher?.button)?.focus();
    emit(open ? "open" : "close", undefined);
  }

  function openAnd(act: (widget: Widget) => void) {
    unsent.push(act);
    setOpen(true);
    update();
  }

  /** Takes the procedure out of the page's address, so that a reload does not enter it again. */
  async function followLink() {
    const [link, before, procedureId, more] = /([?&#])cauce-start=([\w-]+)(&?)/.exec(location.href) ?? [];
    if (!link || !procedureId) return;
    history.replaceState(history.state, "", location.href.replace(link, (more && before) || ""));
    const { linked } = (await fetchAppearance(server, agentId, language, procedureId)) ?? {};
    openAnd((widget) => linked && widget.follow(linked));
  }

  window.Cauce = {
    open: () => setOpen(true),
    close: () => setOpen(false),
    send: (text) => openAnd(({ client }) => text.trim() && client.send(text)),
    start: (procedureId) => openAnd(({ client }) => procedureId && client.start(procedureId)),
    identify(jwt) {
      identity = jwt;
      widget?.client.identify(jwt);
      update();
    },
    setVariables(changes) {
      variables = { ...variables, ...changes };
      widget?.client.setVariables(variables);
    },
    reset() {
      identity = undefined;
      variables = {};
      unsent = [];
      // Clear storage now, even if the panel has not loaded, because signing out usually leaves the page.
      forgetEveryone(agentId);
      widget?.client.reset();
    },
    on(name, listener) {
      const handle = (event: Event) => listener((event as CustomEvent).detail);
      events.addEventListener(name, handle);
      return () => events.removeEventListener(name, handle);
    },
  };
  window.Cauce.on("unread", (count) => {
    unread = count;
    draw();
  });
  dispatchEvent(new Event("cauce:ready"));

  async function start() {
    const found = await fetchAppearance(server, agentId, language);
    if (!found) return addEventListener("online", start, { once: true });
    if (!document.body) await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    appearance = found;
    launcher = createLauncher(appearance, () => setOpen(true));
    addEventListener("storage", update);
    addEventListener("hashchange", followLink);
    followLink();
    update();
  }
  start();
}

// Not `window.Cauce` alone: that is also how a browser names an element whose id is "Cauce".
if (!window.Cauce?.identify) install(document.currentScript as HTMLScriptElement);
