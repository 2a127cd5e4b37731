import { expect, it } from "vitest";
import { textForModel } from "./text-for-model";

it("names a file without its link, and keeps the name in its quotes", () => {
  const file = { type: "file", id: "file_1", name: 'a".png', mediaType: "image/png", url: "/files/1" } as const;
  const notice = '[Attached file "a\\".png". You cannot see it; the team can.]';
  expect(textForModel([file])).toBe(notice);
  expect(textForModel([{ type: "text", text: "Look" }, file])).toBe(`Look\n${notice}`);
});
