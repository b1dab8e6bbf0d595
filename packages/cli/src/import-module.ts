/** Code from V8's cache cannot call `import`, so the build keeps this one call outside the bundle. */
export function importModule(url: string): Promise<{ default?: unknown }> {
  return import(url);
}
