import type { Objection } from "./decision.js";
import { checkSecrets } from "./outbound/check-outbound.js";
import type { HostRules } from "./outbound/hosts.js";
import { checkProvenance, type Destinations } from "./provenance/check-provenance.js";
import type { Provenance } from "./provenance/provenance.js";
import type { Scope } from "./roles/scope.js";
import type { Tool } from "./roles/tools.js";

/** What a call's arguments are judged against. */
export interface Call {
  scope: Scope;
  tool: Tool;
  cwd: string;
  provenance: Provenance | undefined;
}

/** The checks that all outgoing text gets, whichever tool carries it. */
export function checkOutgoing(text: string, destinations: Destinations, { scope, provenance }: Call): Objection[] {
  const objections = checkSecrets(text, scope.settings.findSecrets);
  return provenance ? objections.concat(checkProvenance(destinations, provenance, scope.hosts)) : objections;
}

/** For a URL that a query or a message only mentions: "http://localhost:3000 refused" opens nothing. */
export function mentioned(hosts: HostRules): HostRules {
  return { ...hosts, open: [...hosts.open, "loopback", "private"] };
}
