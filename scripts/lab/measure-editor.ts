/** Times the Procedures tab at its bounds, in the production build: `npm run measure:editor`. */
import { chromium, type Page } from "@playwright/test";
import { ok } from "@/e2e/support/api";
import { procedureEditorOn } from "@/e2e/support/procedure-editor";
import { startServer } from "@/e2e/support/server";
import { signInAsNewOwner } from "@/e2e/support/sign-in";
import type { AgentView } from "@/lib/agents/agent-view";
import { MAX_BODY_LENGTH, MAX_PROCEDURES } from "@/lib/definition/schema/procedure";
import { ensureBuild } from "../build/ensure-build";
import { findChromium } from "../test/chromium";
import { percentile } from "./figures";

const TYPED = "Ask for the order number first, and then check when it was sent. ";
const ROUNDS = 3;

function bodyOf(index: number): string {
  const paragraph = (number: number) =>
    `## Part ${number}\n\n- Tell {{user.name}} what **section ${index}.${number}** of the policy allows, and why.\n- If it does not apply, follow [procedure id="p${(index + number) % MAX_PROCEDURES}"] instead.\n\n`;
  const text = Array.from({ length: 400 }, (_, number) => paragraph(number)).join("");
  // The first body is the one typed in, so it leaves exactly enough room for the typing to reach the limit.
  return text
    .slice(0, MAX_BODY_LENGTH - 500)
    .replace(/\n[^\n]*$/, "")
    .padEnd(MAX_BODY_LENGTH - (index === 0 ? TYPED.length * ROUNDS : 0), ". ");
}

function report(what: string, times: number[]) {
  const at = (share: number) => Math.round(percentile(times, share));
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms (${times.length})`);
}

/** From an input event until the frame that shows `text` in the editor has been painted. */
async function untilPainted(page: Page, event: string, text: string, act: () => Promise<void>): Promise<number> {
  const timing =
    await page.evaluateHandle(`({ done: new Promise((resolve) => addEventListener("${event}", ({ timeStamp }) => {
    const look = () => requestAnimationFrame(() => document.querySelector(".cm-content")?.textContent.includes(${JSON.stringify(text)})
      ? setTimeout(() => resolve(performance.now() - timeStamp)) : look());
    look();
  }, { once: true, capture: true })) })`);
  await act();
  return timing.evaluate((value) => (value as { done: Promise<number> }).done);
}

await ensureBuild();
const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
  const { api } = await signInAsNewOwner(page, server.url);
  const procedures = Array.from({ length: MAX_PROCEDURES }, (_, index) => ({
    id: `p${index}`,
    name: `Task ${index}.`,
    trigger: `Task ${index}`,
    type: "free",
    body: bodyOf(index),
  }));
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Large", procedures }));

  const checks: number[] = [];
  for (let round = 0; round < 10; round++) {
    const start = performance.now();
    await ok(api.get(`/agents/${id}/problems`));
    checks.push(performance.now() - start);
  }
  report("Publishing checks, over HTTP", checks);

  const opening = performance.now();
  await page.goto(`${server.url}/agents/${id}/procedures?item=p0`);
  await page.getByRole("textbox", { name: "What to do" }).click();
  console.log(`Opening the tab: ${Math.round(performance.now() - opening)} ms`);
  await page.keyboard.press("Control+End");

  // Unlike the waits, the page's own processor time barely depends on what else the machine is doing.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  let spent = 0;
  async function reportWork(count: number) {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const total = (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000;
    console.log(`  processor time in the page: ${((total - spent) / count).toFixed(1)} ms each`);
    spent = total;
  }

  const keys: number[] = [];
  const saves: number[] = [];
  let bytes = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const saved = page.waitForResponse((response) => response.request().method() === "PATCH");
    for (const [index, key] of [...TYPED].entries()) {
      keys.push(
        await untilPainted(page, "keydown", TYPED.repeat(round) + TYPED.slice(0, index + 1), () =>
          page.keyboard.type(key),
        ),
      );
    }
    const response = await saved;
    bytes = (await response.body()).length;
    saves.push(response.request().timing().responseEnd);
  }
  report("Key to paint", keys);
  await reportWork(keys.length);
  report(`Saving (${Math.round(bytes / 1000)} kB answered)`, saves);

  const switches: number[] = [];
  for (let index = 1; index <= 20; index++) {
    const link = procedureEditorOn(page).rail.getByRole("link", { name: `Task ${index}.` });
    switches.push(await untilPainted(page, "click", `section ${index}.0`, () => link.click()));
  }
  report("Click to another procedure painted", switches);
  await reportWork(switches.length);
} finally {
  await browser.close();
  await server.stop();
}
