/** @jsxImportSource preact */
import { useLayoutEffect } from "preact/hooks";
import type { Appearance, Starter } from "@/lib/protocol/conversation";
import { Buttons } from "../cards/buttons";
import type { Client } from "../client/create-client";
import type { ChatState } from "../client/types";
import { Icon, IconButton } from "./icon";
import { MessageView } from "./message-view";
import { useFollow } from "./use-follow";

/** `offer` is the procedure that a link led to. Its button takes the place of the usual ones. */
type Props = { client: Client; state: ChatState; appearance: Appearance; offer?: Starter };

export function TranscriptView({ client, state, appearance, offer }: Props) {
  const { greeting, labels: t } = appearance;
  const { messages, replying, loading } = state;
  const { scroller, away, onScroll, toEnd } = useFollow();
  const sending = messages.findLast(({ progress }) => progress === "sending")?.id;
  const last = messages.at(-1);
  const starters = offer ? [offer] : last ? [] : appearance.starters;
  const questions = offer || last ? [] : appearance.questions;
  const lastPart = last?.parts.at(-1);
  // Words as they arrive already show that the agent is writing.
  const wordsArriving = last?.progress === "streaming" && lastPart?.type === "text" && lastPart.text;

  useLayoutEffect(() => {
    if (sending) toEnd();
  }, [sending]);

  return (
    <div class="transcript">
      <div
        ref={scroller}
        class="scroller"
        role="log"
        aria-live="off"
        aria-label={t.log}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={onScroll}
      >
        <div class="messages">
          <small class="note">{t.aiNote}</small>
          <p class="bubble plain">{greeting}</p>
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              appearance={appearance}
              client={client}
              isLast={message === last}
            />
          ))}
          {!loading && questions.length + starters.length > 0 && (
            <Buttons wrap>
              {questions.map((question) => (
                <button key={question} type="button" onClick={() => client.send(question)}>
                  {question}
                </button>
              ))}
              {starters.map(({ label, procedure }) => (
                <button key={procedure} type="button" onClick={() => client.start(procedure, label)}>
                  {label}
                </button>
              ))}
            </Buttons>
          )}
          {loading && !state.error && (
            <span class="note" role="img" aria-label={t.loading}>
              <Icon name="spinner" />
            </span>
          )}
          {(state.teamTyping || (replying && !wordsArriving)) && (
            <span class="bubble typing" role="img" aria-label={t.typing}>
              <i />
              <i />
              <i />
            </span>
          )}
        </div>
      </div>
      {away && <IconButton icon="arrow" class="latest" label={t.latest} onClick={toEnd} />}
    </div>
  );
}
