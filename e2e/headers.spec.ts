import { expect, test } from "./support/fixtures";

test("a page runs no script that was written into it, and cannot be framed", async ({ browser, server }) => {
  const page = await browser.newPage();
  const headers = (await page.goto(`${server.url}/sign-in`))?.headers();
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
  expect(headers?.["content-security-policy"]).toContain("frame-ancestors 'none'");

  const blocked = page.waitForEvent("console", (message) => message.text().includes("Content Security Policy"));
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", `<img src="/none" onerror="name='ran'">`));
  await blocked;
  expect(await page.evaluate(() => window.name)).toBe("");
  await page.close();
});
