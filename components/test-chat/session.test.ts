import { expect, it } from "vitest";
import { newSession, sessionSchema } from "./session";

const customer = { user: { id: "7", name: "Ana" }, variables: { plan: "gold" } };
const kept = { ...newSession(customer), token: "token", conversationId: "conversation" };

it("takes up a recent conversation, and only the customer of one whose token is about to expire", () => {
  expect(sessionSchema.parse(kept)).toEqual(kept);
  const old = { ...kept, startedAt: Date.now() - 11 * 60 * 60 * 1000 };
  expect(sessionSchema.parse(old)).toEqual({ customer, startedAt: expect.any(Number) });
});

it("starts as an anonymous visitor when nothing readable was kept", () => {
  for (const stored of [undefined, { token: 1 }])
    expect(sessionSchema.parse(stored).customer).toEqual({ variables: {} });
});
