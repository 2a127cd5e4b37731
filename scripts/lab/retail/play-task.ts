import { isDeepStrictEqual } from "node:util";
import { visit } from "./customer";
import type { Db, Task } from "./data";
import type { Desk } from "./desks";
import { isWrite, perform } from "./operations";
import type { Shop } from "./shop";
import { type Persona, personaFor } from "./wishes";

/** A task passes if the database ends as the expected calls leave it. */
export async function playTask(shop: Shop, db: Db, task: Task, deskFor: (persona: Persona) => Desk) {
  const wanted = structuredClone(db);
  const expected = task.expected.filter(({ name }) => isWrite(name));
  const done = expected.filter((call) => perform(wanted, call).status === 200);
  const persona = personaFor(db, task);
  const day = shop.open();
  const messages = await visit(deskFor(persona), persona);
  const passed = isDeepStrictEqual(day.db, wanted);
  return { id: task.id, passed, messages, changes: done.length > 0, expected, sent: day.writes };
}
