import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import type { Environment } from "../types.js";
import { pickVariables } from "./process.js";

/** One way of logging in, with only what that way needs. */
export interface Credentials {
  /** The CLI's `security.auth.selectedType`. */
  type: "gemini-api-key" | "vertex-ai" | "oauth-personal";
  variables: Environment;
  /** A file of the user's, and its place in the private home. */
  file?: { source: string; target: string };
}

const OAUTH_FILE = ".gemini/oauth_creds.json";
const GCLOUD_FILE = ".config/gcloud/application_default_credentials.json";
const PROJECT_VARIABLES: readonly string[] = ["GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"];

/** Chooses in the order that the CLI does when it has no settings. */
export function findCredentials(env: Environment): Credentials {
  if (env.GOOGLE_GENAI_USE_GCA === "true") return findLogin(env);
  if (env.GOOGLE_GENAI_USE_VERTEXAI === "true") return findVertex(env);
  if (env.GEMINI_API_KEY) return { type: "gemini-api-key", variables: pickVariables(env, ["GEMINI_API_KEY"]) };
  return findLogin(env);
}

function findLogin(env: Environment): Credentials {
  const source = findInHome(env.GEMINI_CLI_HOME || env.HOME, OAUTH_FILE);
  if (!source) {
    throw missingCredentials(
      "Set GEMINI_API_KEY, or GOOGLE_GENAI_USE_VERTEXAI=true for Vertex AI, or run gemini and log in.",
    );
  }
  const variables = pickVariables(env, PROJECT_VARIABLES);
  return { type: "oauth-personal", variables, file: { source, target: OAUTH_FILE } };
}

function findVertex(env: Environment): Credentials {
  if (!env.GOOGLE_API_KEY && !PROJECT_VARIABLES.every((name) => env[name])) {
    throw missingCredentials("Vertex AI needs GOOGLE_API_KEY, or both GOOGLE_CLOUD_PROJECT and GOOGLE_CLOUD_LOCATION.");
  }
  const variables = pickVariables(env, ["GOOGLE_API_KEY", "GOOGLE_VERTEX_BASE_URL", ...PROJECT_VARIABLES]);
  // With neither a key nor a file, Google's library asks the machine's own service account.
  const source = env.GOOGLE_APPLICATION_CREDENTIALS || findInHome(env.HOME, GCLOUD_FILE);
  return { type: "vertex-ai", variables, file: source ? { source, target: GCLOUD_FILE } : undefined };
}

function findInHome(home: string | undefined, file: string): string | undefined {
  return home && isAbsolute(home) && existsSync(join(home, file)) ? join(home, file) : undefined;
}

export function missingCredentials(advice: string): GuardedError {
  return new GuardedError("missing_credentials", `Gemini has no usable credentials. ${advice}`);
}
