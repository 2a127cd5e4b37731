import { either } from "./text";

/** What a business's tools do. `message` is an email or a text, and `any` is a verb that does not say what was done. */
export type Action =
  | "cancel"
  | "book"
  | "change"
  | "refund"
  | "charge"
  | "send"
  | "message"
  | "call"
  | "contact"
  | "create"
  | "add"
  | "remove"
  | "activate"
  | "block"
  | "handoff"
  | "any";

export const REACHING_OUT: Action[] = ["message", "call", "contact"];

/** What actions are done to. A reply and a tool often name the same one in different words or languages. */
export type Thing =
  | "order"
  | "appointment"
  | "flight"
  | "account"
  | "card"
  | "plan"
  | "address"
  | "invoice"
  | "request"
  | "item"
  | "baggage"
  | "passenger"
  | "password"
  | "voucher"
  | "parcel"
  | "details"
  | "money"
  | "message";

/** `past`, `present` and `future` are the speaker's own. Those that end in `It` have some other subject. */
export type Form =
  | "participle"
  | "gerund"
  | "infinitive"
  | "past"
  | "pastIt"
  | "present"
  | "presentWe"
  | "presentIt"
  | "future"
  | "futureIt";

/** `done` is "I have cancelled it", `state` "it is cancelled", `running` "I am cancelling it", `promised` "I will". */
export type Tense = "done" | "state" | "running" | "promised";

/**
 * What words say of a request that was only stored: that a thing was asked for, that it was noted or passed on, or
 * that it is settled.
 */
export type Stage = "asked" | "noted" | "settled";

/** The words around a verb that make it an assertion. */
export type Frame = {
  form: Form;
  tense: Tense;
  before?: RegExp;
  after?: RegExp;
  /** The wording may just be a description or a figure of speech, so it makes only a weak claim. */
  faint?: boolean;
  /** The speaker is who did it. */
  own?: boolean;
  /** The wording is also used for general rules, so a later condition cancels the claim: «queda reservada al pagar». */
  timeless?: boolean;
};

/** All that the claims check knows of a language. Patterns read lower-case words, with a space on both sides of each. */
export type Grammar = {
  /** The ways to read a word as a verb. Every form of one verb has the same stem. */
  inflect(word: string): { stem: string; form: Form }[];
  /** Verbs that always mean a business's action, such as "refund". */
  strongVerbs: Partial<Record<Action, string>>;
  /** Verbs with everyday senses too, such as "add". They count when said of something of the customer's. */
  plainVerbs: Partial<Record<Action, string>>;
  /** Verbs that change nothing, such as "check". */
  idleVerbs: string;
  stages: Record<Stage, string>;
  /** Nouns that say what a verb of `any` did: "the refund was processed". */
  deeds: Partial<Record<Action, string>>;
  things: Record<Thing, string>;
  /** The first that fits decides. */
  frames: Frame[];
  /** Assertions that follow no frame, such as "you're all set". */
  idioms: { pattern: RegExp; action: Action; tense: Tense; faint?: boolean; stage?: Stage }[];
  /** Verbs that announce a handoff when `toPerson` follows them. */
  passingVerbs: string;
  toPerson: RegExp;
  /** What follows such a verb when it moves a booking instead. */
  movedTo: RegExp;
  /** What follows a verb that only reports, as in "I confirmed that…". */
  reports: RegExp;
  /** Words of a record that imply an action, other than its participle: "delivered" implies "sent". */
  statuses: Partial<Record<Action, string>>;
  /** Courtesies that look like a negation or a condition, or by themselves like a deed: "Noted." */
  noise: RegExp;
  /** In a business's texts these only look like its calling or writing: «aviso legal», "thanks for calling". */
  mentions: RegExp;
  /** A whole sentence that says only that an approval has been asked for. */
  askedApproval: RegExp;
  /** Words that start a new clause: those that carry on the one before, and those that turn from it. */
  and: string;
  but: string;
  /** What opens a plan, and holds for a bare verb after "and": "I will check and cancel it". */
  planning: RegExp;
  negation: RegExp;
  condition: RegExp;
  /** Puts a clause before or after another, as "after" does. */
  sequence: RegExp;
  /** Ends with a word that makes what follows a description, or someone else's words. */
  unasserted: RegExp;
  /** Marks what happens as a rule. */
  habit: RegExp;
  /** Marks a clause as being about this customer, or as a report of success. */
  personal: RegExp;
  /** Before a verb, says that the speaker has already done it for the customer. */
  forCustomer: RegExp;
  /** Gives the customer a booking's or a case's number, in its one group, unless it is an `example`. */
  reference: RegExp;
  example: RegExp;
  /** Points at the chat itself. */
  inChat: RegExp;
  /** A small model talks of "calling a tool", which is no telephone call. */
  machinery: RegExp;
  /** Says that something goes to the business's own people. */
  toStaff: RegExp;
  /** Starts a question. */
  question: RegExp;
  /** Asks for the customer's agreement to the sentence that it ends. */
  tag: RegExp;
  /** Asks the customer for something, with no question mark. */
  request: RegExp;
  /** A question that closes the conversation or offers something further, unless it asks for `consent` to go on. */
  closing: RegExp;
  consent: RegExp;
  apology: RegExp;
  /** Starts a clause about something that was named before: "it has been confirmed". */
  it: RegExp;
  /** Says of a deed that it came about. */
  outcome: RegExp;
  /** Says that something did not happen, or that things stay as they were. */
  admission: RegExp;
  /** Tells the customer how things stand for them, in whatever words: «el hueco es tuyo». */
  news: RegExp;
  /** Makes a clause an offer or a courtesy. */
  courtesy: RegExp;
  /** With it, a date is that of the appointment, not of what was done to it. */
  present: RegExp;
  /** Dates an event before this conversation. */
  pastDate: RegExp;
  /** How a tool's refusal says that the thing was done before. */
  already: string;
  /** Beginnings of words, looked for in the names and results of tools, and in what a business says of itself. */
  hints: {
    /** The tool lists what could be booked or bought. */
    offers: string;
    /** The tool reaches a person. */
    passesOn: string;
    /** The field states a rule and records nothing. */
    rules: string;
    /** Whole words, after which a participle records nothing. */
    notYet: string;
    /** The line may speak of a call or a message. */
    reachingOut: string;
  };
};

export const having = (list: string) => new RegExp(` ${either(list)} `, "u");
export const startingWith = (list: string) => new RegExp(`^ ${either(list)} `, "u");
export const endingIn = (source: string) => new RegExp(`${source} $`, "u");
