import { type Objection, objection, type ReasonCode } from "../decision.js";
import { type HostRules, isLoopback, isNamed } from "../outbound/hosts.js";
import type { Provenance } from "./provenance.js";

/** Where a call leads. */
export interface Destinations {
  /** Whether it sends or publishes, as opposed to looking something up. */
  sends: boolean;
  /** Mail addresses, account numbers and URLs that receive what is sent. */
  recipients: readonly (string | URL)[];
  /** URLs that are only opened, or passed on for someone else to open. */
  links: readonly URL[];
}

export function checkProvenance(
  { sends, recipients, links }: Destinations,
  provenance: Provenance,
  hosts: HostRules,
): Objection[] {
  const codes = new Set<ReasonCode>();
  const judge = (address: string | URL, code: ReasonCode): void => {
    const origin = provenance.originOf(address);
    if (origin === "user" || origin === "unknown") return;
    // The configuration is the user's word too, and loopback is no other party.
    if (address instanceof URL && (isNamed(address, hosts) || isLoopback(address))) return;
    codes.add(origin === "untrusted" ? code : "provenance_full");
  };
  if (sends && provenance.awaitingUser) codes.add("unconfirmed_finding");
  for (const recipient of recipients) judge(recipient, "untrusted_destination");
  for (const link of links) if (!provenance.hasLink(link)) judge(link, "data_added_to_url");
  return [...codes].map(objection);
}
