import { publishAgent } from "./support/api";
import { expect } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";
import { test } from "./support/widget-site";

test.use({ locale: "pt-BR" });

test("the dashboard follows its reader, whatever the agent speaks, and is sent one catalogue", async ({
  page,
  server,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const agentId = await publishAgent(api, { name: "Sol", language: "es", prompt: "Ayuda." });
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => {
    if (["document", "script"].includes(response.request().resourceType())) bodies.push(response.text());
  });
  await page.goto(`${server.url}/agents/${agentId}/instructions`);
  await expect(page.getByText("Ensine ao seu agente a primeira tarefa")).toBeVisible();
  // The example goes into the agent, and the test chat is what its customers see.
  await expect(page.getByText("El cliente quiere devolver un producto")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Escribe tu mensaje" })).toBeVisible();
  expect((await Promise.all(bodies)).join()).not.toContain("Teach your agent its first task");

  await page.getByRole("button", { name: /^Conta e preferências/ }).click();
  await page.getByRole("menuitemradio", { name: "English" }).click();
  await expect(page.getByText("Teach your agent its first task")).toBeVisible();
});

test("the widget's labels are the agent's, unless the site asks for a language that we have", async ({
  page,
  site,
}) => {
  const { agentId, url } = await site.embed({ language: "pt" });
  await page.goto(url);
  await page.getByRole("button", { name: "Abrir chat" }).click();
  await expect(page.getByRole("textbox", { name: "Escreva sua mensagem" })).toBeVisible();

  await page.goto(site.host.pageFor(agentId, { data: { language: "en-GB" } }));
  await page.getByRole("button", { name: "Open chat" }).click();
  await expect(page.getByRole("textbox", { name: "Write your message" })).toBeVisible();
  await expect(page.getByText("Olá! Como posso ajudar?")).toBeVisible();

  await page.goto(site.host.pageFor(agentId, { data: { language: "fr" } }));
  await page.getByRole("button", { name: "Abrir chat" }).click();
  await expect(page.getByRole("textbox", { name: "Escreva sua mensagem" })).toBeVisible();
});
