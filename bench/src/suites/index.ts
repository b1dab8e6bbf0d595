import type { Suite } from "../suite.js";
import { agentsSuite } from "./agents.js";
import { detectionSuite } from "./detection.js";
import { gatewaySuite } from "./gateway.js";
import { jsonSuite } from "./json.js";
import { pagesSuite } from "./pages.js";
import { policySuite } from "./policy.js";
import { policyAccuracySuite } from "./policy-accuracy.js";
import { scanSuite } from "./scan.js";
import { textSuite } from "./text.js";

export const SUITES: readonly Suite[] = [
  textSuite,
  detectionSuite,
  pagesSuite,
  jsonSuite,
  policySuite,
  policyAccuracySuite,
  gatewaySuite,
  scanSuite,
  agentsSuite,
];
