/** @jsxImportSource preact */
import { useRef, useState } from "preact/hooks";
import type { Appearance } from "@/lib/protocol/conversation";
import type { Client } from "../client/create-client";
import type { ChatState } from "../client/types";
import { Announcer } from "./announcer";
import { Composer } from "./composer";
import { History } from "./history";
import { Icon, IconButton } from "./icon";
import { explain, labels } from "./labels";
import { TranscriptView } from "./transcript-view";

/** Without `onClose` the chat is part of a page, which brings its own controls. */
type Props = { client: Client; state: ChatState; appearance: Appearance; onClose?(): void };

export function Chat({ client, state, appearance, onClose }: Props) {
  const { title, language } = appearance;
  const { status, error, conversationId } = state;
  const t = labels[language];
  const root = useRef<HTMLDivElement>(null);
  const [browsing, setBrowsing] = useState(false);
  const focusComposer = () => root.current?.querySelector<HTMLElement>(".composer textarea")?.focus();

  function open(id?: string) {
    client.openConversation(id);
    setBrowsing(false);
    focusComposer();
  }

  function retry() {
    client.retry();
    focusComposer();
  }

  function send(text: string) {
    client.send(text);
    setBrowsing(false);
  }

  return (
    <div ref={root} class="chat">
      <div class="header">
        <span class="avatar filled">
          <Icon name={status === "human" ? "person" : "spark"} />
        </span>
        <div class="title">
          <strong>{title}</strong>
          <small>{status === "human" ? t.team : t.ai}</small>
        </div>
        {onClose && (
          <>
            {state.known && (
              <IconButton icon="clock" label={t.history} pressed={browsing} onClick={() => setBrowsing(!browsing)} />
            )}
            {conversationId && <IconButton icon="plus" label={t.newConversation} onClick={() => open()} />}
            <IconButton icon="close" label={t.close} onClick={onClose} />
          </>
        )}
      </div>
      {browsing ? (
        <History client={client} language={language} onPick={open} />
      ) : (
        <TranscriptView client={client} state={state} appearance={appearance} />
      )}
      <div role="status">
        {status !== "agent" && !browsing && (
          <p class="notice">
            <Icon name={({ waiting: "clock", human: "person", resolved: "check" } as const)[status]} />
            {t.notice[status]}
          </p>
        )}
        {error && (
          <p class="notice">
            <Icon name="alert" />
            <span>{explain(error, t)}</span>
            <button type="button" onClick={retry}>
              {t.retry}
            </button>
          </p>
        )}
      </div>
      <Composer t={t} onSend={send} />
      <Announcer client={client} />
    </div>
  );
}
