import type { Suite } from "../suite.js";
import { detectionSuite } from "./detection.js";
import { gatewaySuite } from "./gateway.js";
import { textSuite } from "./text.js";

export const SUITES: readonly Suite[] = [textSuite, detectionSuite, gatewaySuite];
