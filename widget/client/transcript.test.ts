import { expect, test } from "vitest";
import type { Message } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { type Draft, localMessage, transcript } from "./transcript";

const says = (text: string) => [{ type: "text" as const, text }];
const stored = (id: string, role: Message["role"], position: number, text = id): [string, Message] => [
  id,
  { ...localMessage(id, role, says(text)), position },
];
const read = (...input: Parameters<typeof transcript>) => transcript(...input).map(({ parts }) => textOf(parts));

test("a streamed reply sits after the message it answers, and before later ones", () => {
  const outbox = ["first", "second", "third"].map((id) => localMessage(id, "user", says(id)));
  const drafts: Draft[] = [{ id: "reply", after: "first", parts: says("reply") }];
  const known = new Map([stored("second", "user", 4), stored("first", "user", 2)]);
  expect(read(known, outbox, drafts)).toEqual(["first", "reply", "second", "third"]);
});

test("the stream replaces its older checkpoint, and a stream with no parts shows nothing", () => {
  const known = new Map([stored("first", "user", 2), stored("reply", "assistant", 3, "Hel")]);
  const drafts: Draft[] = [
    { id: "reply", after: "first", parts: says("Hello") },
    { after: "first", parts: [] },
  ];
  expect(read(known, [], drafts)).toEqual(["first", "Hello"]);
});
