import { isIP } from "node:net";
import { hostOf, isPublicAddress } from "@/lib/platform/outbound/address-policy";
import { settings } from "@/lib/platform/settings";
import type { Server } from "./channels-tab";

const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|internal|lan)$/;

/** For pages, which run on the server. */
export function readServer(): Server {
  const { url } = settings();
  const host = hostOf(new URL(url));
  return { serverUrl: url, isPublic: isIP(host) ? isPublicAddress(host) : !PRIVATE_NAME.test(host) };
}
