/** @jsxImportSource preact */
import type { Appearance } from "@/lib/protocol/conversation";
import { type MessagePart, textOf } from "@/lib/protocol/parts";
import { Buttons } from "../cards/buttons";
import { Card } from "../cards/card";
import type { Client } from "../client/create-client";
import type { ChatMessage } from "../client/types";
import { Link, Markdown } from "../markdown/markdown";
import { FileView } from "./file-view";
import { Icon, IconButton } from "./icon";

const toolIcons = { running: "spinner", success: "check", error: "alert", unknown: "alert" } as const;
const approvalIcons = { pending: "clock", approved: "check", declined: "close", expired: "close" } as const;

type Props = { message: ChatMessage; appearance: Appearance; client: Client; isLast: boolean };

export function MessageView({ message, appearance, client, isLast }: Props) {
  const { id, role, parts, progress, rating } = message;
  const t = appearance.labels;
  const waits = parts.some((part) => part.type === "action" && part.status === "pending");
  const sources = parts.filter((part) => part.type === "source");
  const rateable = role === "assistant" && !progress && !waits && textOf(parts);

  function partView(part: MessagePart) {
    switch (part.type) {
      case "text":
        if (role === "user") return <p class="bubble filled">{part.text}</p>;
        return [
          part.text.trim() && !(isLast && part.listsReplies) && (
            <div key="text" class="bubble">
              <Markdown {...part} />
            </div>
          ),
          isLast && part.replies && (
            <Buttons key="replies" wrap>
              {part.replies.map(({ value, label, description }) => (
                <button key={value} type="button" onClick={() => client.send(value)}>
                  {label} {description && <small>{description}</small>}
                </button>
              ))}
            </Buttons>
          ),
        ];
      case "action":
        return (
          <Card
            key={part.id}
            card={part}
            conversationId={client.getState().conversationId}
            appearance={appearance}
            onAnswer={client.answer}
          />
        );
      case "tool_call":
        return (
          <p class="tool" data-status={part.status}>
            <Icon name={toolIcons[part.status]} />
            <span>{part.label}</span> <small>{t.tool[part.shownAs ?? part.status]}</small>
          </p>
        );
      case "approval":
        return (
          <p class="tool" data-approval={part.status}>
            <Icon name={approvalIcons[part.status]} />
            <span>{part.label}</span> <small>{t.approval[part.status]}</small>
          </p>
        );
      case "file":
        return <FileView file={part} />;
    }
  }

  return (
    <div class="message" data-role={role} data-id={id} data-progress={progress}>
      <small class={role === "team" ? "author" : "unseen"}>
        {{ user: t.you, assistant: t.ai, team: message.sender ?? t.team }[role]}
      </small>
      {parts.map(partView)}
      {sources.length > 0 && !progress && (
        <small class="sources">
          {t.sources}:{" "}
          {sources.map(({ title, url = "" }, index) => [
            index > 0 && " · ",
            /^https?:/i.test(url) ? (
              <Link key={url} href={url}>
                {title}
              </Link>
            ) : (
              title
            ),
          ])}
        </small>
      )}
      {progress === "failed" && <small class="error">{t.notSent}</small>}
      {rateable && (
        <div class="rating">
          {(["up", "down"] as const).map((value) => (
            <IconButton
              key={value}
              icon="thumb"
              class={value}
              label={t[value]}
              pressed={rating === value}
              // A thumb that could not be saved stays unpressed, which says enough.
              onClick={() => client.rate(id, rating === value ? null : value).catch(() => {})}
            />
          ))}
        </div>
      )}
      <slot name={id} />
    </div>
  );
}
