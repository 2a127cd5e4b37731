import type { Localized } from "@/lib/language/languages";

type EditorTab = { slug: string; label: Localized; owns: string[] };

const general: EditorTab = { slug: "general", label: { en: "General", es: "General" }, owns: [] };

/** Each is a page under `/agents/:agentId`. `owns` lists the parts of the definition that it edits. */
export const editorTabs: EditorTab[] = [
  general,
  { slug: "instructions", label: { en: "Instructions", es: "Instrucciones" }, owns: ["instructions"] },
  { slug: "procedures", label: { en: "Procedures", es: "Procedimientos" }, owns: ["procedures"] },
  { slug: "knowledge", label: { en: "Knowledge", es: "Conocimiento" }, owns: ["documents"] },
  { slug: "tools", label: { en: "Tools", es: "Herramientas" }, owns: ["tools"] },
  { slug: "variables", label: { en: "Variables", es: "Variables" }, owns: ["variables"] },
  { slug: "limits", label: { en: "Handoff and limits", es: "Derivación y límites" }, owns: ["handoff", "limits"] },
  { slug: "widget", label: { en: "Widget", es: "Widget" }, owns: ["widget"] },
  { slug: "tests", label: { en: "Tests", es: "Pruebas" }, owns: [] },
  { slug: "versions", label: { en: "Versions", es: "Versiones" }, owns: [] },
  { slug: "log", label: { en: "Log", es: "Registro" }, owns: [] },
  { slug: "overview", label: { en: "Overview", es: "Resumen" }, owns: [] },
];

export const tabOf = (path: string): EditorTab =>
  editorTabs.find(({ owns }) => owns.includes(path.split(".")[0] ?? "")) ?? general;
