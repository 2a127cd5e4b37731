import { z } from "zod";
import { correspondentSchema, deliverySchema } from "@/lib/channels/views";
import { conversationContactSchema } from "@/lib/contacts/views";
import { messageSchema } from "@/lib/conversations/customers/views";
import { actionPartSchema } from "@/lib/definition/schema/parts";
import { conversationStatuses } from "@/lib/protocol/conversation";
import { activityKinds } from "@/lib/protocol/team";
import { handoffCauseSchema, speakerSchema, speakersSchema, variablesSchema } from "@/lib/traces/answers";
import { approvalSchema } from "./approvals/views";
import { toolRunSchema } from "./tools/tool-runs";
import { countNames, marks } from "./vocabulary";

const text = z.string();
const time = z.iso.datetime();
const tags = z.array(text);
const contact = conversationContactSchema.nullable();
const colleagues = z.array(z.object({ id: text, name: text, writing: z.boolean() }));

export const summarySchema = z.object({
  id: text,
  agentId: text.describe("The entry agent."),
  currentAgent: speakerSchema.nullable().describe("The agent that it has been transferred to."),
  customerId: text,
  status: z.enum(conversationStatuses),
  assigneeId: text.nullable(),
  teamId: text.nullable(),
  channel: correspondentSchema.nullable().describe("Null for the widget."),
  user: z.record(text, z.unknown()).nullable().describe("The claims of a signed identity."),
  contactEmail: text.nullable().describe("Typed by the customer, so not verified."),
  emailProblem: z.enum(["delayed", "bounced"]).nullable().describe("Why the last email to it has not arrived."),
  handoff: z.object({ cause: handoffCauseSchema, reason: text.nullable() }).nullable().describe("The latest one."),
  waitingSince: time.nullable(),
  replyDueAt: time.nullable().describe("When the team's first reply is due, until it is sent."),
  overdue: z.boolean(),
  snoozedUntil: time.nullable(),
  satisfaction: z.enum(["up", "down"]).nullable().describe("Whether the customer said, at the end, that it helped."),
  createdAt: time,
  updatedAt: time,
});

export const listedConversationSchema = summarySchema.extend({
  contact,
  preview: z.object({ from: z.enum([...messageSchema.shape.role.options, "note"]), text }).nullable(),
  tags,
  unread: z.int(),
  awaitsApproval: z.boolean(),
  colleagues,
});

export const noteSchema = z.object({ id: text, text, author: text.nullable(), createdAt: time });
export const reviewViewSchema = z.object({ mark: z.enum(marks), comment: text, author: text });
export const sentReplySchema = messageSchema.pick({ id: true, role: true, parts: true }).extend({ author: text });
export const presenceSchema = z.object({ colleagues });

export const teamConversationSchema = summarySchema.extend({
  contact,
  replying: z.boolean(),
  inChat: z.boolean().describe("Whether the customer has the chat open. Known only while the team has it."),
  sendsEmail: z.boolean().describe("Whether this server can email replies."),
  pageUrl: text.nullable(),
  variables: variablesSchema,
  tags,
  colleagues,
  messages: z.array(
    messageSchema.extend({
      author: text.nullable(),
      review: reviewViewSchema.nullable(),
      hasTrace: z.boolean(),
      speakers: speakersSchema,
      delivery: deliverySchema.nullable().describe("Null for what was not handed to a channel."),
    }),
  ),
  notes: z.array(noteSchema),
  approvals: z.array(approvalSchema),
  toolRuns: z.array(toolRunSchema),
  activities: z.array(
    z.object({
      id: text,
      kind: z.enum([...conversationStatuses, ...activityKinds]),
      author: text,
      assignee: text.nullable(),
      team: text.nullable(),
      snoozedUntil: time.nullable(),
      createdAt: time,
    }),
  ),
  decisions: z.array(
    actionPartSchema
      .pick({ kind: true, message: true, details: true, status: true })
      .extend({ cardId: text, agentId: text, version: z.int().nullable(), decidedAt: time.nullable() }),
  ),
});

export const choicesSchema = z.object({
  agents: z.array(z.object({ id: text, name: text })),
  tags,
  reasons: z.array(text),
});

export const countsSchema = z.record(z.enum(countNames), z.object({ total: z.int(), unread: z.int() }));
