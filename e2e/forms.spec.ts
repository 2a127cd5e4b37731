import type { Locator } from "@playwright/test";
import { SignJWT } from "jose";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { openTab } from "./support/editor-tabs";
import { expect } from "./support/fixtures";
import { box, list, press, procedureEditorOn } from "./support/procedure-editor";
import { signInAsNewOwner } from "./support/sign-in";
import { widgetOn } from "./support/widget";
import { test } from "./support/widget-site";

const PDF = { name: "payslip.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4\n%%EOF\n") };
const group = (within: Locator, name: string) => within.getByRole("group", { name, exact: true });

test("a three-page application is built with no JSON, and completed on a phone across a reload", async ({
  page,
  browser,
  server,
  site,
  provider,
  toolServer,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const hello = { type: "say", text: "Happy to help." };
  const procedures = [
    { id: "loan", name: "Loan", trigger: "I want a loan", type: "structured", steps: [hello] },
    {
      id: "close",
      name: "Close my account",
      trigger: "Close it",
      type: "structured",
      steps: [{ type: "tool", tool: "close" }, hello],
    },
  ];
  // A write with no card.
  const close = {
    id: "close",
    kind: "http",
    description: "Closes it.",
    method: "POST",
    url: `${toolServer.url}/close`,
  };
  const parameters = { type: "object", properties: { who: { type: "string" } } };
  const tools = [{ ...close, parameters, bind: { who: "{{user.id}}" } }];
  const widget = { allowedOrigins: [site.host.origin] };
  const { id } = await ok(
    api.post<{ id: string }>("/agents", { name: "Bank", language: "en", tools, procedures, widget }),
  );
  let link = "";

  await test.step("the admin builds it", async () => {
    await page.goto(`${server.url}/agents/${id}/procedures?item=loan`);
    const step = await procedureEditorOn(page).add("Show a card");
    await step.getByRole("radio", { name: "Form" }).check();
    await box(step, "Card message").fill("Your application");
    await press(step, "Add page");
    await press(step, "Add page");
    const pages = {
      "About you": { Email: "Email", Job: "List" },
      "Your work": { Salary: "Number", Payslip: "Image or PDF" },
      "The loan": { Amount: "Number", "Tax number": "Text" },
    };
    for (const [at, [title, fields]] of Object.entries(pages).entries()) {
      const sheet = group(step, `Page ${at + 1}`);
      await box(sheet, "Page title").fill(title);
      for (const [index, [label, type]] of Object.entries(fields).entries()) {
        await press(sheet, "Add field");
        const field = group(sheet, `Field ${index + 1}`);
        await box(field, "Label").fill(label);
        await list(field, "Type of answer").selectOption(type);
        await field.getByRole("checkbox", { name: label === "Tax number" ? "Sensitive" : "Required" }).check();
      }
    }
    for (const [index, label] of ["Employed", "Student"].entries()) {
      await press(step, "Add option");
      await box(group(step, `Option ${index + 1}`), "Text shown").fill(label);
    }
    await press(group(step, "Page 2"), "Show this page only if…");
    await group(step, "This page is shown only if").getByRole("combobox").last().selectOption("Employed");
    await expect(step.getByRole("figure").getByText("Step 1 of 3")).toBeVisible();
    await expectAccessible(page);

    await openTab(page, "widget");
    await press(page, "Add button");
    await page.getByLabel("Text on the button").fill("Apply for a loan");
    link = (await page.getByText(/#cauce-start=/).textContent()) ?? "";
    await expect.poll(async () => JSON.stringify((await api.get(`/agents/${id}`)).body)).toContain("Apply for a loan");
    await ok(api.post(`/agents/${id}/publish`));
  });

  const phone = await browser.newPage({ viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true });
  const errors: Error[] = [];
  phone.on("pageerror", (error) => errors.push(error));
  const chat = widgetOn(phone);
  const card = chat.card("Your application");
  const url = site.host.pageFor(id);
  const fetchedForms = () => site.link.requests.filter((request) => request.includes("paged-form"));

  await test.step("the customer fills it in", async () => {
    await phone.goto(url);
    await chat.open();
    expect(fetchedForms()).toEqual([]);
    await press(phone, "Apply for a loan");
    await card.getByLabel("Email").fill("ana@");
    await card.getByLabel("Job").selectOption("Student");
    await expect(card).toContainText("Step 1 of 3");
    await press(card, "Next");
    await expect(card.getByLabel("Email")).toHaveAccessibleDescription("Check this value.");
    await card.getByLabel("Email").fill("ana@example.com");
    await press(card, "Next");
    await card.getByLabel("Amount").fill("900");
    await card.getByLabel("Tax number").fill("X-7654321");
    await press(card, "Next");
    await expect(card).toContainText("Check your answers");
    expect(await phone.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("7654321");

    await phone.reload();
    await chat.open();
    await expect(card.getByLabel("Amount")).toHaveValue("900");
    await expect(card).toContainText("This is not kept in your browser.");
    await card.getByLabel("Tax number").fill("X-7654321");
    await press(card, "Back");
    await card.getByLabel("Job").selectOption("Employed");
    await press(card, "Next");
    await expect(card).toContainText("Step 2 of 4");
    await card.getByLabel("Salary").fill("2500");
    await expect(card.getByRole("button", { name: "Next" })).toBeDisabled();
    await card.getByLabel("Payslip").setInputFiles({ ...PDF, buffer: Buffer.from("Not a PDF") });
    for (const name of ["Next", "Next", "Submit"]) await press(card, name);

    // The server's refusal leads back to its page.
    await expect(card.getByLabel("Payslip")).toBeFocused();
    await expect(card).toContainText("Only images");
    await expect(card.getByLabel("Payslip")).toHaveValue(/payslip\.pdf$/);
    await card.getByLabel("Payslip").setInputFiles(PDF);
    for (const name of ["Next", "Next"]) await press(card, name);
    await expect(card.getByRole("definition")).toHaveText([
      "ana@example.com",
      "Employed",
      "2500",
      PDF.name,
      "900",
      "••••",
    ]);
    await expectAccessible(phone);
    await press(card, "Submit");
    await expect(card).toHaveAttribute("data-status", "accepted");
    await expect(card.getByRole("definition")).toHaveCount(6);
    expect(await phone.evaluate(() => sessionStorage.length)).toBe(0);
  });

  await test.step("a link opens it again, and it can be sent by a client that knows only its fields", async () => {
    await phone.route("**/paged-form*", (route) => route.abort());
    await phone.goto("about:blank");
    await phone.goto(url + new URL(link).hash);
    // In a conversation under way, it waits for a press.
    await press(phone, "Apply for a loan");
    await expect(card).toHaveAttribute("data-status", "pending");
    await expect(phone).toHaveURL(url);
    await card.getByLabel("Email").fill("ana@example.com");
    await card.getByLabel("Job").selectOption("Student");
    await card.getByLabel("Amount").fill("50");
    await card.getByLabel("Salary").fill("1");
    await press(card, "Submit");
    await expect(card.getByLabel("Salary")).toHaveAccessibleDescription(/Leave it blank/);
    await card.getByLabel("Salary").clear();
    await press(card, "Submit");
    await expect(card).toHaveAttribute("data-status", "accepted");

    await phone.evaluate(() => window.Cauce.start("nothing"));
    await expect(phone.getByText("That option is not available.")).toBeVisible();
    await phone.evaluate(() => window.Cauce.start("loan"));
    await expect(card).toHaveAttribute("data-status", "pending");
    await expect(chat.messages("user")).toHaveText(Array(3).fill(/Apply for a loan/));
  });

  await test.step("opening a link makes no write for a signed-in customer, but goes straight into a form", async () => {
    const { secret } = await ok(api.get<{ secret: string }>(`/agents/${id}/identity-secret`));
    async function follow(procedure: string, sub: string) {
      const jwt = new SignJWT({ sub }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("1h");
      const identity = await jwt.sign(Buffer.from(secret));
      await phone.goto(`${site.host.pageFor(id, { data: { identity } })}#cauce-start=${procedure}`);
    }
    await follow("close", "ana");
    await expect(phone.getByRole("button", { name: "Close my account" })).toBeVisible();
    await expect(chat.messages()).toHaveCount(0);
    expect(toolServer.requests).toEqual([]);
    await press(phone, "Close my account");
    await expect(chat.messages()).toHaveText([/Close my account/, /Happy to help/]);
    await expect(phone.getByRole("button", { name: "Close my account" })).toBeHidden();
    expect(toolServer.requests.map(({ body }) => body)).toEqual([{ who: "ana" }]);

    await follow("loan", "luis");
    await expect(card).toHaveAttribute("data-status", "pending");
    expect(provider.requests).toEqual([]);
  });
  expect(errors).toEqual([]);
  await phone.close();
});
