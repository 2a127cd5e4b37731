import { type Allowance, forAddress, limitRate } from "@/lib/platform/rate-limit";

/** `address` is missing when no request of theirs set the work off. */
export type Spender = { agentId: string; customerId: string; address?: string };

/**
 * What one customer may use of something. Anyone can become a new visitor, so the anonymous visitors at one address
 * also have a larger share between them. A signed-in customer answers only for themselves.
 */
export function sharesOf(
  name: string,
  { agentId, customerId, address }: Spender,
  most: { customer: number; address: number },
): Allowance[] {
  const own = { key: `${name}:${agentId}:${customerId}`, most: most.customer };
  if (!address || customerId.startsWith("user:")) return [own];
  return [own, forAddress(`${name}:${agentId}`, address, most.address)];
}

export function limitCustomer(
  name: string,
  spender: Spender,
  perMinute: { customer: number; address: number; agent: number },
): Promise<void> {
  return limitRate([
    ...sharesOf(name, spender, perMinute),
    { key: `${name}:${spender.agentId}`, most: perMinute.agent },
  ]);
}
