import type { Pack } from "@/lib/language/pack";
import { claims } from "./claims";
import { dates } from "./dates";
import { gaps } from "./gaps";
import { mail } from "./mail";
import { numbers } from "./numbers";
import { phrases } from "./phrases";
import { prices } from "./prices";
import { site } from "./site";
import { tables } from "./tables";
import * as texts from "./texts";
import { stem, words } from "./words";

export const en = {
  englishName: "English",
  family: "Germanic",
  texts,
  phrases,
  words,
  dates,
  stem,
  claims,
  numbers,
  prices,
  tables,
  mail,
  gaps,
  site,
  demo: () => import("./demo"),
} satisfies Pack;
