import { z } from "zod";
import { idSchema, messageSchema, nameSchema, sentenceSchema, teamNameSchema } from "./common";
import { conditionSchema } from "./condition";

export const builtInToolIds = [
  "start_procedure",
  "end_procedure",
  "show_card",
  "search_knowledge",
  "hand_off",
  "offer_choice",
] as const;

export const isBuiltIn = (toolId: string): boolean => builtInToolIds.some((id) => id === toolId);

/** The keywords that Cauce reads itself. The rest of JSON Schema passes through to the validator and the model. */
const propertySchema = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  format: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
});

export const parametersSchema = z.looseObject({
  type: z.literal("object").default("object"),
  properties: z.record(z.string(), propertySchema).optional(),
  required: z.array(z.string()).optional(),
});

/** Where a parameter goes in a request, for when its name and the method do not say. */
export const placementSchema = z.strictObject({
  /** `wholeBody` makes the value the body itself, such as a list. `path` only gives a style to the URL's placeholder. */
  in: z.enum(["path", "query", "header", "body", "wholeBody"]),
  /** What the server calls it, if that is not the parameter's name. */
  name: nameSchema.optional(),
  /** How a list or an object is written: OpenAPI's styles, or as JSON. */
  style: z
    .enum(["form", "spaceDelimited", "pipeDelimited", "deepObject", "simple", "label", "matrix", "json"])
    .optional(),
  explode: z.boolean().optional(),
});

/** `when` reads trusted variables and the call's arguments, as `args.*`. The agent is told `message` if it fails. */
const requirementSchema = z.strictObject({ when: conditionSchema, message: sentenceSchema });

/** A teammate must approve each call, or those for which `when` is not known to be false. The customer is told `message`. */
const approvalSchema = z.strictObject({
  when: conditionSchema.optional(),
  message: messageSchema.optional(),
  team: teamNameSchema.optional(),
});

export const httpToolSchema = z.strictObject({
  id: idSchema,
  kind: z.literal("http"),
  label: nameSchema.optional(),
  description: messageSchema,
  parameters: parametersSchema,
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
  url: z.string().max(2000),
  headers: z.record(nameSchema, messageSchema).optional(),
  bind: z.record(nameSchema, sentenceSchema).optional(),
  readOnly: z.boolean().optional(),
  procedureOnly: z.boolean().optional(),
  requires: z.array(requirementSchema).max(30).optional(),
  approval: approvalSchema.optional(),
  /** A teammate may run it from a conversation. */
  staff: z.boolean().optional(),
  timeoutMs: z.int().min(1).max(120_000).optional(),
  /** What basic mode says after the tool succeeds, having no model to word the result. */
  doneMessage: messageSchema.optional(),
  bodyFormat: z.enum(["json", "form", "none"]).optional(),
  send: z.record(nameSchema, placementSchema).optional(),
});

/** One tool of the MCP server at `url`. Its description and parameters are a copy, which the server cannot change. */
const mcpToolSchema = httpToolSchema.omit({ method: true, bodyFormat: true, send: true }).extend({
  kind: z.literal("mcp"),
  /** What the server calls it. */
  name: nameSchema,
  /** Stands for what the server offered when it was copied, to tell the server's changes from the admin's. */
  fingerprint: nameSchema.optional(),
});

/** Stores its arguments for the team, so it needs no API. It always writes, whatever `readOnly` says. */
export const recordToolSchema = httpToolSchema
  .omit({ method: true, url: true, headers: true, bodyFormat: true, send: true })
  .extend({ kind: z.literal("record") });

/** One that calls another server. */
export const remoteToolSchema = z.discriminatedUnion("kind", [httpToolSchema, mcpToolSchema]);

export const toolSchema = z.discriminatedUnion("kind", [httpToolSchema, mcpToolSchema, recordToolSchema]);

export type Property = z.infer<typeof propertySchema>;
export type Parameters = z.infer<typeof parametersSchema>;
export type Placement = z.infer<typeof placementSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
export type Approval = z.infer<typeof approvalSchema>;
export type HttpTool = z.infer<typeof httpToolSchema>;
export type McpTool = z.infer<typeof mcpToolSchema>;
export type RecordTool = z.infer<typeof recordToolSchema>;
export type RemoteTool = z.infer<typeof remoteToolSchema>;
export type Tool = z.infer<typeof toolSchema>;

export const MAX_TOOLS = 100;
export const DEFAULT_TOOL_TIMEOUT_MS = 15_000;

export const isGet = (tool: Tool): boolean => tool.kind === "http" && tool.method === "GET";

export const writes = (tool: Tool): boolean => tool.kind === "record" || (!isGet(tool) && !tool.readOnly);

export const isRemote = (tool: Tool): tool is RemoteTool => tool.kind !== "record";

export const urlOf = (tool: Tool): string => (isRemote(tool) ? tool.url : "");

export const addressTemplates = (tool: Tool): string[] =>
  isRemote(tool) ? [tool.url, ...Object.values(tool.headers ?? {})] : [];

export const bodyFormatOf = ({ method, bodyFormat }: HttpTool) =>
  method === "GET" ? "none" : (bodyFormat ?? (method === "DELETE" ? "none" : "json"));

export const placementOf = (tool: Tool, argument: string): Placement | undefined =>
  tool.kind === "http" && tool.send && Object.hasOwn(tool.send, argument) ? tool.send[argument] : undefined;
