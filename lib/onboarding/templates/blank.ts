import { asksForPerson } from "@/lib/test-cases/write-case";
import type { Template } from "./template";

export const blank: Template = (t) => ({
  name: t("Blank", "En blanco"),
  description: t(
    "Start from nothing and add only what you need.",
    "Empieza desde cero y agrega solo lo que necesites.",
  ),
  definition: { name: t("New agent", "Nuevo agente") },
  cases: [asksForPerson(t)],
});
