import { defineMessages } from "@/components/i18n/define-messages";
import { en } from "./messages-en";
import { es } from "./messages-es";

export type StepMessages = typeof en;

export const messages = defineMessages({ en, es });
