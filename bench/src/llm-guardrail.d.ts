// The package ships no types.
declare module "llm_guardrail" {
  export function checkInjection(text: string): Promise<{ detected: boolean }>;
}
