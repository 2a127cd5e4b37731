import { z } from "zod";
import { messageSchema, nameSchema, sentenceSchema } from "@/lib/definition/schema/common";
import type { Definition } from "@/lib/definition/schema/definition";
import { messageChange, removeNamed, saveNamed } from "./by-name";

type Limits = Definition["limits"];

const actions = { corregir: "fix", mensaje: "replace", derivar: "handoff" } as const;

const reglaSchema = z.strictObject({
  nombre: nameSchema.trim().min(1),
  regla: sentenceSchema.trim().min(1).describe("One sentence: what the agent must never say."),
  accion: z
    .enum(["corregir", "derivar", "mensaje"])
    .describe("If it is broken: the agent rewrites its reply; a person takes over; or `mensaje` is sent instead."),
  mensaje: messageSchema.optional().describe("What the customer is told. There is a default."),
});

export const limitesSchema = z
  .strictObject({
    acciones: z.boolean().optional().describe("Stop saying that something was done when it was not. On by default."),
    precios: z.boolean().optional().describe("Stop any amount of money that has no source. On by default."),
    enfoque: z
      .union([z.boolean(), messageSchema])
      .optional()
      .describe("Stop replies outside the business. A text switches this on and says what the business is."),
    temasProhibidos: z.array(nameSchema).max(100).optional().describe("The whole list: include those that stay."),
    reglas: z.array(reglaSchema).max(100).optional().describe("Added or updated by `nombre`. The other rules stay."),
    quitarReglas: z.array(nameSchema).max(100).optional().describe("Names of rules to remove."),
  })
  .describe("The easy way to set limits, which check the agent's words. What is left out stays as it is.");

type Limites = z.infer<typeof limitesSchema>;

function focusOf(enfoque: boolean | string) {
  // `enfoque` takes a boolean or a text, and some clients send the boolean as "true" or "false".
  const given = String(enfoque).trim();
  if (given === "true" || given === "false") return { enabled: given === "true" };
  return { enabled: true, scope: given || undefined };
}

function rulesOf(current: Limits["rules"] = [], { reglas = [], quitarReglas = [] }: Limites) {
  const kept = quitarReglas.reduce(
    (rules, name, index) => removeNamed(rules, name, `limites.quitarReglas.${index}`),
    current,
  );
  return reglas.reduce(
    (rules, { nombre, regla, accion, mensaje }) =>
      saveNamed(rules, { name: nombre, rule: regla, action: actions[accion], ...messageChange(mensaje) }),
    kept,
  );
}

export function applyLimites(limits: Limits, limites: Limites): Limits {
  const { acciones, precios, enfoque, temasProhibidos, reglas, quitarReglas } = limites;
  return {
    ...limits,
    ...(acciones !== undefined && { claims: { ...limits.claims, enabled: acciones } }),
    ...(precios !== undefined && { prices: { ...limits.prices, enabled: precios } }),
    ...(enfoque !== undefined && { focus: { ...limits.focus, ...focusOf(enfoque) } }),
    ...(temasProhibidos && { forbiddenTopics: { ...limits.forbiddenTopics, topics: temasProhibidos } }),
    ...((reglas?.length || quitarReglas?.length) && { rules: rulesOf(limits.rules, limites) }),
  };
}
