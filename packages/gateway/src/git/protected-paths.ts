/** What CI services, review rules and git itself obey. A repository's `protectedPaths` adds to these. */
export const PROTECTED_PATHS: readonly string[] = [
  ".github",
  ".gitea",
  ".forgejo",
  ".gitlab",
  "**/*.gitlab-ci.y*ml",
  ".ci",
  "ci",
  ".circleci",
  ".buildkite",
  ".builds",
  ".cirrus.*",
  ".drone.*",
  ".semaphore",
  ".teamcity",
  ".tekton",
  ".travis.yml",
  ".woodpecker*",
  "*appveyor.y*ml",
  "*azure-pipelines*",
  "bitbucket-pipelines.yml",
  "**/buildspec*.y*ml",
  "**/cloudbuild*",
  "**/Jenkinsfile*",
  "**/CODEOWNERS",
  "**/.gitattributes",
  ".gitmodules",
  ".lfsconfig",
  ".githooks",
  ".husky",
  ".pre-commit-config.yaml",
];

/** Each glob covers what is below it too, and ignores case, as some file systems do. */
export function toPathspecs(globs: readonly string[]): string[] {
  return globs
    .map((glob) => glob.replace(/^(?:\.?\/)+|\/+$/g, "") || "**")
    .flatMap((glob) => [`:(glob,icase)${glob}`, `:(glob,icase)${glob}/**`]);
}
