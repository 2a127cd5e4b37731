import { type NextRequest, NextResponse } from "next/server";
import { pagePolicy } from "@/lib/platform/http/page-policy";

/** Next reads the nonce for its own scripts from the request's policy. */
export function proxy(request: NextRequest) {
  const policy = { "content-security-policy": pagePolicy() };
  const headers = new Headers({ ...Object.fromEntries(request.headers), ...policy });
  return NextResponse.next({ request: { headers }, headers: policy });
}

// Pages only: a request that passes through here has its body buffered.
export const config = { matcher: "/((?!api/|_next/|widget\\.js|widget/).*)" };
