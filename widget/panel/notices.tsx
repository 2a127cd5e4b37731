/** @jsxImportSource preact */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Appearance } from "@/lib/protocol/conversation";
import type { Client } from "../client/create-client";
import { isWithTeam } from "../client/thread";
import type { ChatState } from "../client/types";
import { explain } from "./explain";
import { Icon, type IconName } from "./icon";
import { Satisfaction } from "./satisfaction";

type NoticeProps = { icon: IconName; action?: string; onClick?(): void; children: ComponentChildren };

export const Notice = ({ icon, action, onClick, children }: NoticeProps) => (
  <p class="notice">
    <Icon name={icon} />
    <span>{children}</span>
    {action && (
      <button type="button" onClick={onClick}>
        {action}
      </button>
    )}
  </p>
);

const icons = { waiting: "clock", human: "person", resolved: "check" } as const;

/** Whoever replied this recently is evidently still there, whatever the opening hours say. */
const PRESENT_MS = 15 * 60_000;

type Props = { client: Client; state: ChatState; appearance: Appearance; onOpen(id: string): void; onDone(): void };

/** Where the conversation stands, and what the customer can do about it. */
export function Notices({ client, state, appearance, onOpen, onDone }: Props) {
  const { status, error, messages, others } = state;
  const { language, labels: t } = appearance;
  const [problem, setProblem] = useState("");
  const [changing, setChanging] = useState(false);
  const address = useRef<HTMLInputElement>(null);
  const isPresent =
    status === "human" &&
    messages.some(({ role, createdAt }) => role === "team" && Date.now() - Date.parse(createdAt) < PRESENT_MS);
  const { away, contact }: Partial<ChatState> = isPresent ? {} : state;
  const other = others.find(({ unread }) => unread) ?? others.find(({ status }) => status === "waiting");

  useEffect(() => setProblem(""), [state.conversationId, status]);
  useLayoutEffect(() => {
    if (changing) address.current?.focus();
  }, [changing]);

  async function attempt(act: () => unknown) {
    setProblem("");
    try {
      await act();
      setChanging(false);
      onDone();
    } catch (error) {
      setProblem(explain(error, t, t.tryAgain));
    }
  }

  const local = (time: string) =>
    new Date(time).toLocaleString(language, {
      weekday: "long",
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
    });

  return (
    <>
      <div role="status">
        {other && (
          <Notice icon={other.unread ? "person" : "clock"} action={t.view} onClick={() => onOpen(other.id)}>
            {other.unread ? t.repliedElsewhere : t.waitingElsewhere}
          </Notice>
        )}
        {status !== "agent" && (
          <Notice icon={away ? "clock" : icons[status]}>
            {away ? `${t.away} ${away.opensAt ? t.back.replace("{time}", local(away.opensAt)) : ""}` : t.notice[status]}
          </Notice>
        )}
        {contact?.takesEmail && contact.email && !changing && (
          <Notice icon="check" action={t.change} onClick={() => setChanging(true)}>
            {t.willEmail} {contact.email}
          </Notice>
        )}
        {state.satisfaction && !state.replying && (
          <Satisfaction
            shown={state.satisfaction}
            t={t.satisfaction}
            onAnswer={(answer) => attempt(() => client.rateConversation(answer))}
          />
        )}
        {error && (
          <Notice icon="alert" action={t.retry} onClick={() => attempt(client.retry)}>
            {explain(error, t)}
          </Notice>
        )}
        {problem && <Notice icon="alert">{problem}</Notice>}
      </div>
      {contact?.takesEmail && (!contact.email || changing) && (
        <form
          class="notice field"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            attempt(() => client.leaveEmail(event.currentTarget.email.value || null));
          }}
        >
          <label>
            {t.leaveEmail}
            <input ref={address} name="email" type="email" autocomplete="email" defaultValue={contact.email} />
          </label>
          <button type="submit">{t.save}</button>
        </form>
      )}
      {!isWithTeam(status) && !state.loading && (
        <button type="button" class="ask" onClick={() => attempt(client.askForPerson)}>
          <Icon name="person" />
          {t.askForPerson}
        </button>
      )}
    </>
  );
}
