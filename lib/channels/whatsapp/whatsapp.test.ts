import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Input, Outgoing } from "@/lib/channels/kind";
import { exactText } from "@/lib/engine/procedures/exact-text";
import type { ActionPart, Field, MessagePart } from "@/lib/protocol/parts";
import { interpret } from "./interpret";
import type { Payload } from "./payload";
import { plain, toMarkup } from "./show/markup";
import { render } from "./show/render";
import type { Thread } from "./state";

const cardOf = (rest: Partial<ActionPart>): ActionPart => ({
  type: "action",
  id: "card_1",
  status: "pending",
  kind: "confirm",
  message: "Sure?",
  ...rest,
});
const optionsOf = (labels: string[]) => labels.map((label, place) => ({ value: `v${place}`, label }));
const numbered = (count: number) => optionsOf(Array.from({ length: count }, (_, place) => `Item ${place + 1}`));
const choicesOf = (payload?: Payload) => (payload && "choices" in payload ? payload.choices : []);
const textOf = (payload?: Payload) => (payload && "text" in payload && payload.text) || "";

/** A phone that has been sent `parts`. */
function phone(parts: MessagePart[], outgoing: Partial<Outgoing> = {}) {
  const card = parts.find((part) => part.type === "action");
  const region = { language: "en", country: "GB", timeZone: "UTC" } as const;
  const thread: Thread = { conversationId: "conv_1", language: "en", region, wroteAt: new Date(), card };
  const got = render({ origin: "agent", parts, ...outgoing }, thread);
  const talk = Object.assign(thread, {
    say: (text: string) => void got.push({ type: "text", text }),
    send: (payload: Payload) => void got.push(payload),
  });
  return {
    got,
    thread,
    last: () => textOf(got.at(-1)),
    titles: () => choicesOf(got.at(-1)).map(({ title }) => title),
    type: (text: string, rest: object = {}): Input => interpret({ type: "message", text, ...rest }, undefined, talk),
    tap(text: string, from = got.at(-1)): Input {
      const choice = choicesOf(from).find(({ title }) => title === text);
      if (!choice) throw new Error(`No ${text} in ${JSON.stringify(from)}`);
      return interpret({ type: "message", text }, choice.id, talk);
    },
  };
}

describe("markup", () => {
  it.each([
    ["**Bold**, *italic*, ~~gone~~ and `a_b`", "*Bold*, _italic_, ~gone~ and `a_b`"],
    [
      "# A **title**\nText\n\n\n\n* one\n  * two\n\n3. a\n4. b\n\n> Said\n> twice",
      "*A title*\nText\n\n- one\n  - two\n\n3. a\n4. b\n\n> Said\n> twice",
    ],
    [
      "[Terms](https://x.test/a_b_c?d=1&e=2), https://x.test/_a_/~b~ or ana@x.test",
      "Terms (https://x.test/a_b_c?d=1&e=2), https://x.test/_a_/~b~ or ana@x.test",
    ],
    ["[Click](javascript:alert(1)) ![Map](https://x.test/m.png)", "Click Map (https://x.test/m.png)"],
    ["| Plan | Price |\n| - | - |\n| Basic | $5 |\n\nEnd", "- Plan: Basic · Price: $5\n\nEnd"],
    [
      "2*15 is 30, in 3~5 days &amp; <b>no</b> more\nthan my_file_name",
      "2*15 is 30, in 3~5 days & <b>no</b> more\nthan my_file_name",
    ],
    ["**two\nlines**", "*two*\n*lines*"],
  ])("writes %j as WhatsApp does", (markdown, markup) => expect(toMarkup(markdown)).toBe(markup));

  it("keeps an inserted value from formatting, and changes none that could not", () => {
    const { text, literal } = exactText(["Hi ", "*Ana*", ", **welcome**"]);
    expect(toMarkup(text, literal)).toBe("Hi \u200b*\u200bAna\u200b*\u200b, *welcome*");
    expect(plain("> a")).toBe("\u200b>\u200b a");
    for (const value of ["A_1_B", "5 * 3 * 2", "~5", "https://x.test/_a_"]) expect(plain(value)).toBe(value);
  });
});

it("makes one message of a turn, with what was done and its sources", () => {
  const { got } = phone([
    { type: "text", text: "Found **it**." },
    { type: "tool_call", id: "c", tool: "t", label: "Look up", status: "success" },
    { type: "approval", id: "a", tool: "t", label: "Refund", status: "pending" },
    { type: "source", id: "s", title: "Terms", url: "https://x.test/t" },
    cardOf({ details: [{ label: "Day", value: "Monday" }] }),
  ]);
  const text =
    "Found *it*.\n\n✓ Look up: Done\n\n⏳ Refund: Awaiting approval\n\nSources: Terms (https://x.test/t)\n\nSure?\n\n*Day:* Monday";
  expect(got).toMatchObject([{ type: "buttons", text, choices: [{ title: "No" }, { title: "Yes" }] }]);
  expect(phone([{ type: "text", text: "a".repeat(4096) }]).got).toHaveLength(1);
  expect(phone([cardOf({ message: "a".repeat(1024) })]).got).toHaveLength(1);
});

it("stays within Meta's bounds, and cuts nothing that is agreed to or chosen", () => {
  const unit = fc.constantFrom("a", "é", "ñ", " ", "\n", "👩‍👩‍👧", "🇲🇽", "Palabra ");
  const words = (most: number) =>
    fc.tuple(fc.string({ unit, maxLength: 12 }), fc.nat(most)).map(([seed, times]) => `x${seed.repeat(times)}`);
  const squeezed = (text: string) => text.replace(/\s/g, "");
  const options = fc.array(fc.record({ label: words(4), description: words(4) }), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(words(150), words(150), options, fc.boolean(), (lead, message, given, multiple) => {
      const all = given.map((option, place) => ({ ...option, value: String(place) }));
      const consent = phone([{ type: "text", text: lead }, cardOf({ kind: "consent", message })]);
      expect(squeezed(consent.got.map(textOf).join(""))).toContain(squeezed(lead + message));

      const select = phone([cardOf({ kind: "select", options: all, multiple })]);
      while (select.titles().includes("More options")) select.tap("More options");
      const seen = select.got.flatMap((one) => [
        textOf(one),
        ...choicesOf(one).flatMap((row) => [row.title, row.description]),
      ]);
      for (const { label, description } of all)
        for (const text of [label, description]) expect(squeezed(seen.join(""))).toContain(squeezed(text));

      for (const payload of [...consent.got, ...select.got]) {
        const titles = choicesOf(payload).map(({ title }) => title);
        expect(textOf(payload).length).toBeLessThanOrEqual(payload.type === "text" ? 4096 : 1024);
        expect(textOf(payload)).not.toMatch(/^\u200d|\u200d$|\ufffd/);
        expect(new Set(titles).size).toBe(titles.length);
        expect(titles.length).toBeLessThanOrEqual(10);
        for (const { title, description = "" } of choicesOf(payload))
          expect([title.length <= 24, description.length <= 72]).toEqual([true, true]);
      }
    }),
    { seed: 19, numRuns: 40 },
  );
});

it("pages a select only past ten options, and confirms a choice that was typed", () => {
  expect(phone([cardOf({ kind: "select", options: numbered(10) })]).titles()).toHaveLength(10);
  const long = phone([cardOf({ kind: "select", options: numbered(11) })]);
  expect(long.titles().slice(-3)).toEqual(["Item 8", "More options", "Cancel"]);
  long.tap("More options");
  expect(long.titles()).toEqual(["Item 9", "Item 10", "Item 11", "Back to the start", "Cancel"]);
  expect(long.tap("Item 11")).toMatchObject({ type: "answer", status: "accepted", value: "v10" });
  Object.assign(long.thread, { card: undefined });
  long.tap("Item 9");
  expect(long.last()).toContain("no longer open");

  const typed = phone([cardOf({ kind: "select", options: numbered(3), value: "v1" })]);
  expect(typed.last()).toBe("Sure?\n\n✓ Item 2");
  expect(typed.tap("Confirm selection")).toMatchObject({ value: "v1" });
});

it("keeps long labels apart, by their ends or else by number", () => {
  const titlesOf = (...labels: string[]) => phone([cardOf({ kind: "select", options: optionsOf(labels) })]).titles();
  expect(titlesOf("January 1, 2027 at 9:00 AM", "January 1, 2027 at 10:00 AM")).toEqual([
    "January 1, 2027… 9:00 AM",
    "January 1,… 10:00 AM",
    "Cancel",
  ]);
  expect(titlesOf("1 de enero de 2027 a las 10:00 a. m.", "1 de enero de 2027 a las 4:00 p. m.")).toEqual([
    "1 de enero… 10:00 a. m.",
    "1 de enero… 4:00 p. m.",
    "Cancel",
  ]);
  expect(titlesOf("Consulta en la sucursal Montevideo", "Consulta en la sucursal Maldonado")).toEqual([
    "Consulta en… Montevideo",
    "Consulta en… Maldonado",
    "Cancel",
  ]);
  expect(titlesOf("Tea", "Tea")).toEqual(["1. Tea", "2. Tea", "Cancel"]);
});

it("takes several options, and accepts only those that were shown with the button", () => {
  const { tap, got, last } = phone([cardOf({ kind: "select", multiple: true, options: numbered(3) })]);
  tap("Item 3");
  const withOne = got.at(-1);
  tap("Item 3", got[0]);
  tap("Item 1");
  tap("Item 2");
  tap("✓ Item 2");
  expect(tap("Confirm selection", withOne)).toEqual({ type: "aside" });
  expect(last()).toBe("Sure?\n\n✓ Item 1\n✓ Item 3");
  expect(tap("Confirm selection")).toMatchObject({ status: "accepted", value: ["v0", "v2"] });
});

it("takes a question's button once, and never for a later question", () => {
  const question: MessagePart = { type: "text", text: "Send it?", replies: optionsOf(["Yes", "No"]) };
  const { tap, got, thread, last } = phone([question]);
  expect(got).toMatchObject([{ type: "buttons", text: "Send it?" }]);
  expect(tap("Yes")).toEqual({ type: "message", text: "v0" });
  expect([tap("Yes"), got.length]).toEqual([{ type: "aside" }, 1]);
  const list: MessagePart = { type: "text", text: "1. Item 1…", replies: numbered(4), listsReplies: true };
  expect(render({ origin: "agent", parts: [{ type: "text", text: "Which?" }, list] }, thread)).toMatchObject([
    { type: "list", text: "Which?" },
  ]);
  expect(tap("Yes", got[0])).toEqual({ type: "aside", text: "Yes" });
  expect(last()).toContain("no longer open");
});

describe("a form", () => {
  const fields: Field[] = [
    { name: "name", label: "Name", type: "text", required: true, page: 0 },
    { name: "kind", label: "Kind", type: "select", required: true, options: optionsOf(["Person", "Firm"]), page: 0 },
    {
      name: "staff",
      label: "Staff",
      type: "number",
      requiredIfShown: true,
      when: { field: "kind", op: "eq", value: "v1" },
      page: 1,
    },
    { name: "day", label: "Day", type: "date", required: true, page: 1 },
    { name: "email", label: "Email", type: "email", page: 1 },
  ];
  const form = cardOf({ kind: "form", message: "Your details", fields, pages: [{ title: "Who" }, { title: "More" }] });

  it("is asked by its rules, and sent only by the button under the answers as they stand", () => {
    const { tap, type, got, last, titles } = phone([form]);
    expect(last()).toBe("Your details\n\nWho\n*Name*\nType your answer.");
    expect(type("Ana")).toMatchObject({ type: "aside", text: "Name: Ana" });
    tap("Firm");
    expect(titles()).toEqual(["Cancel"]);
    type("lots");
    expect(last()).toMatch(/didn't catch that.*Staff/s);
    type("1,500");
    type("03/04/2031");
    tap("Skip");
    const first = got.at(-1);
    expect(last()).toContain("*Staff:* 1500\n*Day:* April 3, 2031\n*Email:* —");
    expect(type("yes")).toMatchObject({ type: "message" });
    tap("Change");
    tap("Kind");
    type("the first one");
    expect(tap("Submit", first)).toEqual({ type: "aside" });
    const value = { name: "Ana", kind: "v0", day: "2031-04-03", email: "" };
    expect(tap("Submit")).toEqual({ type: "answer", cardId: "card_1", status: "accepted", value });
  });

  it("takes a burst as one answer, unless a message can only be the next field's", () => {
    const types = { name: "text", contact: "contact", time: "text", notes: "textarea" } as const;
    const fields = Object.entries(types).map(([name, type]) => ({ name, label: name, type, required: true }));
    const { type, tap, got } = phone([cardOf({ kind: "form", fields })]);
    const burst = (...texts: string[]) => texts.map((text, at) => type(text, { ahead: at > 0 }));
    burst("Ana", "Pérez", "600 123 456", "evenings");
    burst("at nine");
    burst("By the window", "and a high chair");
    const value = {
      name: "Ana Pérez",
      contact: "600 123 456",
      time: "at nine",
      notes: "By the window and a high chair",
    };
    expect(tap("Submit")).toMatchObject({ status: "accepted", value });
    expect(got).toHaveLength(6);
  });

  const booking = cardOf({
    kind: "form",
    fields: [
      { name: "name", label: "Name", type: "text", required: true },
      { name: "contact", label: "Phone", type: "contact", required: true },
      { name: "people", label: "People", type: "number", required: true, min: 1 },
      { name: "day", label: "Day", type: "date", required: true, min: "2031-01-01" },
      { name: "time", label: "Time", type: "text", required: true },
      { name: "notes", label: "Comments", type: "textarea" },
    ],
  });

  it("offers the customer's number, says what is too low, and puts each detail in its own field", () => {
    const { type, tap, last, thread } = phone([booking]);
    Object.assign(thread, { phone: "+447700900123" });
    type("Hello");
    type("My name is Ann Lee");
    tap("Use this number");
    type("0");
    expect(last()).toMatch(/1 or more.*People/s);
    type("four");
    type("it would be on 3 April 2020");
    expect(last()).toMatch(/has passed.*Day/s);
    type("3 April 2031 at 8pm");
    type("sorry, we are 5");
    expect(last()).toMatch(/Noted:\nPeople: 5.*Comments/s);
    type("Sorry to ask, but 2 people need a ramp");
    type("actually at 9pm");
    const value = { name: "Ann Lee", contact: "+447700900123", people: 5, day: "2031-04-03", time: "at 9pm" };
    expect(tap("Submit")).toMatchObject({ value: { ...value, notes: "Sorry to ask, but 2 people need a ramp" } });
  });

  it("keeps a correction when the card comes back with what it was first filled in with", () => {
    const filled = { ...booking, value: { name: "Ann", contact: "600123456", people: 4, day: "2031-04-03" } };
    const { type, tap, thread } = phone([filled]);
    type("sorry, we are 5");
    type("8pm", { ahead: true });
    tap("Skip");
    const [again] = render({ origin: "agent", parts: [{ ...filled, id: "card_2" }] }, thread);
    expect(textOf(again)).toMatch(/People:\* 5.*Time:\* 8pm/s);
  });

  it("leaves other talk to the agent, and goes on from there if it is raised again", () => {
    const { type, thread } = phone([form]);
    for (const text of ["cancel", "I want to talk to a person", "Why do you need it?"])
      expect(type(text)).toEqual({ type: "message", text });
    expect(type("Hello again", { early: true })).toMatchObject({ type: "message" });
    type("Ana");
    expect(type("my chest hurts a lot")).toMatchObject({ type: "message" });
    const [again] = render({ origin: "agent", parts: [{ ...form, id: "card_2" }] }, thread);
    expect(textOf(again)).toContain("*Kind*");
  });
});
