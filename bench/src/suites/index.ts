import type { Suite } from "../suite.js";
import { detectionSuite } from "./detection.js";
import { jsonSuite } from "./json.js";
import { pagesSuite } from "./pages.js";
import { policyAccuracySuite } from "./policy-accuracy.js";
import { policySuite } from "./policy.js";
import { textSuite } from "./text.js";

export const SUITES: readonly Suite[] = [textSuite, detectionSuite, pagesSuite, jsonSuite, policySuite, policyAccuracySuite];
