import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { loadMessages } from "@/lib/language/load-dashboard";
import { placeName } from "../place-name";
import { problemHref } from "./problem-list";

it("leads to the document that could not be read, and gives it no number", async () => {
  const documents = ["prices", "broken"].map((id) => ({ id, revisionId: id }));
  const draft = definitionSchema.parse({ name: "Shop", documents });
  expect(problemHref("shop", draft, "documents.1")).toBe("/agents/shop/knowledge?item=broken");
  expect(placeName("documents.1", draft, await loadMessages("es"))).toBe("Documentos");
});
