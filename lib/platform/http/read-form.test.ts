import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import { readForm } from "./read-form";

afterEach(() => vi.useRealTimers());

test("an upload that stalls is too slow, not too large", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const headers = { "content-type": "multipart/form-data; boundary=x" };
  const init = { method: "POST", headers, body: new ReadableStream(), duplex: "half" };
  const tooLarge = () => new AppError("too_large", { en: "Too large.", es: "Demasiado grande.", pt: "Grande demais." });
  const reading = readForm(new Request("http://127.0.0.1", init), z.object({ file: z.file() }), {
    maxBytes: 10,
    tooLarge,
  });
  vi.runOnlyPendingTimers();
  await expect(reading).rejects.toMatchObject({ code: "too_slow" });
});
