export { type Gateway, openGateway } from "./approver.js";
export { type PublishRequest, request, type StatusQuery, status } from "./client/index.js";
export type { ConfigSource, GatewayConfig, Limits, RepoConfig } from "./config.js";
export { PROTECTED_PATHS } from "./git/protected-paths.js";
export type { DelegationTerms } from "./records/delegations.js";
export type { ShowOptions } from "./review.js";
export { type ServeOptions, type Service, serve } from "./service/serve.js";
export * from "./types.js";
