import { addressOf } from "@/lib/platform/http/request";
import { charge, forAddress, MINUTE, take, tooManyRequests } from "@/lib/platform/rate-limit";
import { settings } from "@/lib/platform/settings";
import { singleton } from "@/lib/platform/singleton";

/** Runs `work` after whatever this process is already running under the same key. */
function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const lines = singleton("password-checks", () => new Map<string, Promise<unknown>>());
  const mine = (lines.get(key) ?? Promise.resolve()).then(work, work);
  lines.set(key, mine);
  return mine.finally(() => lines.get(key) === mine && lines.delete(key));
}

/**
 * Runs a check of a password, and counts it only if it fails. It is counted beforehand and then forgiven, or guesses
 * sent together would all get in. Those for one account take turns, so that right ones are not mistaken for guesses.
 */
export function limitGuesses<Result>(request: Request, email: string, check: () => Promise<Result>): Promise<Result> {
  if (!settings().rateLimit) return check();
  const address = addressOf(request);
  const key = `wrong-passwords:${email}:${address}`;
  const allowances = [
    { key, most: 10 },
    forAddress("wrong-passwords", address, 100),
    { key: `wrong-passwords:${email}`, most: 100 },
  ];
  return inTurn(key, async () => {
    if (await take(allowances, 1, MINUTE)) throw tooManyRequests();
    const result = await check();
    await charge(allowances, -1, MINUTE);
    return result;
  });
}
