import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { editorTabs, tabHref } from "@/components/editor/tabs";
import { settingsTabs } from "@/components/settings/tabs";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { loadMessages } from "@/lib/language/load-dashboard";
import type { Me } from "@/lib/workspaces/views";
import { draftItems } from "./items";
import { type Entry, search } from "./search";
import { agentPlaces, workspacePlaces } from "./settings";

const [en, es] = [await loadMessages("en"), await loadMessages("es")];

const member = (role: Me["role"], operator = false): Me => ({
  user: { id: "u", name: "Ana", email: "ana@example.com", operator },
  workspace: { id: "w", name: "Shop", plan: "enterprise" },
  role,
  simpleMode: false,
  workspaces: [],
});

const draft = definitionSchema.parse({
  name: "Shop",
  instructions: [
    { id: "tone", name: "Tono", trigger: "ALWAYS", content: "Antes de una devolución, pide el número del pedido." },
    { id: "late", name: "Plazo de devolución", trigger: "ALWAYS", content: "Treinta días." },
  ],
  procedures: [
    { id: "return", name: "Devolución", type: "free", trigger: "", body: `${"Relleno. ".repeat(5000)}Cigüeña (c++)` },
    { id: "gone", name: "Devolución antigua", type: "free", trigger: "", body: "", deletedAt: "2025-01-01T00:00:00Z" },
    {
      id: "book",
      name: "Cita",
      type: "structured",
      trigger: "",
      steps: [
        { type: "say", text: "Hola" },
        { type: "say", text: "Trae tu carné" },
      ],
    },
  ],
  tools: [
    {
      id: "ship",
      kind: "http",
      description: "",
      method: "POST",
      url: "",
      parameters: {
        type: "object",
        properties: { slot: { type: "string", title: "Franja", description: "Mañana o tarde" } },
      },
      headers: { "X-Key": "clave-escrita" },
    },
  ],
  handoff: { reasons: [{ name: "Urgencia", when: "Hay sangrado" }] },
});

const hrefsOf = (entries: Entry[]) => [...new Set(entries.map(({ result }) => result.href))];

const pagesIn = (folder: string) =>
  readdirSync(`app/(dashboard)${folder}`, { withFileTypes: true }).flatMap((one) =>
    one.isDirectory() ? one.name : [],
  );

it("has every page of the dashboard, of the settings and of an agent", () => {
  const pages = [
    ...pagesIn("").flatMap((page) => (page === "settings" ? [] : `/${page}`)),
    ...pagesIn("/settings").map((page) => `/settings/${page}`),
    ...pagesIn("/agents/[agentId]").map((page) => `/agents/a/${page}`),
    ...editorTabs.map((tab) => tabHref("a", tab)),
  ];
  const listed = hrefsOf([...workspacePlaces(member("owner", true), en), ...agentPlaces("a", draft, en)]);
  expect(new Set(listed)).toEqual(new Set(pages));
});

it("has the same settings as their tabs, of which seven show", () => {
  const tabs = settingsTabs(member("owner", true), en.settings);
  expect(tabs.map(({ href }) => href).sort()).toEqual(pagesIn("/settings").map((page) => `/settings/${page}`));
  expect(new Set(tabs.map(({ group, label }) => group ?? label)).size).toBe(7);
});

it("offers members only what they can open", () => {
  const forTeammates = ["/inbox", "/records", "/settings/notifications", "/settings/account"];
  expect(hrefsOf(workspacePlaces(member("teammate"), en))).toEqual(forTeammates);
  const forAdmins = workspacePlaces(member("admin"), en);
  expect(hrefsOf(forAdmins)).not.toContain("/settings/operator");
  expect(forAdmins.map(({ result }) => result.name)).not.toContain(en.data.workspace.title);
});

it("puts names before content, whatever the accents and case, and leads to where the words are", () => {
  const find = (typed: string) => search(draftItems("a", draft, es), typed);
  expect(find(" DEVOLUCION").map(({ name }) => name)).toEqual(["Devolución", "Plazo de devolución", "Tono"]);
  expect(find("pedidos numero")).toMatchObject([
    { href: "/agents/a/instructions?item=tone", field: es.instructions.content },
  ]);
  expect(find("ciguena (c++")).toMatchObject([{ excerpt: expect.stringMatching(/^….{24}Cigüeña \(c\+\+\)$/) }]);
  expect(find("cita carne")).toMatchObject([{ href: "/agents/a/procedures?item=book&step=steps.1" }]);
  expect(find("sangrado")).toMatchObject([{ name: "Urgencia", href: "/agents/a/limits", field: "Motivo 1" }]);
  expect(find("o tarde")).toMatchObject([{ field: "Franja", match: { text: "Mañana o tarde", from: 7, to: 14 } }]);
  expect([find("pedido inexistente"), find("***"), find("clave-escrita")]).toEqual([[], [], []]);
});

it.each([
  ["greeting", "Greeting", en],
  ["color", "Colour", en],
  ["hours", "Opening hours", en],
  ["time zone", "Time zone", en],
  ["allowed sites", "Allowed sites", en],
  ["price check", "Prices", en],
  ["daily tokens", "Daily token budget", en],
  ["invite", "Members", en],
  ["horario", es.hours.title, es],
  ["bienvenida", es.appearance.greeting, es],
  ["contrasena", es.settingsAccount.change, es],
])("finds the setting for “%s” first", (typed, label, t) => {
  const entries = [...agentPlaces("a", draft, t), ...workspacePlaces(member("admin"), t)];
  expect(search(entries, typed)[0]?.field).toBe(label);
});
