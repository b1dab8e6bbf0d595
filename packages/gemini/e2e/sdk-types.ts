// Compiled, never run: it fails if the API backend's request has a member that the SDK does not declare.
import type { Content, Tool } from "@google/genai";
import type { ApiRequest } from "../src/quarantine/api.js";
import type { Wire } from "../test/support/replies.js";

/** `Ours`, with `never` for each member that `Theirs` lacks. The SDK's members are all optional, so a typo would fit. */
type Declared<Ours, Theirs> = Ours extends (infer Item)[]
  ? Declared<Item, Theirs extends (infer TheirItem)[] ? TheirItem : never>[]
  : Ours extends object
    ? { [Key in keyof Ours]: Key extends keyof Theirs ? Declared<Ours[Key], NonNullable<Theirs[Key]>> : never }
    : Theirs;

type SdkRequest = Wire<{ systemInstruction: Content; contents: Content[]; tools: Tool[] }>;

declare const request: ApiRequest;
request satisfies SdkRequest;
request satisfies Declared<ApiRequest, SdkRequest>;

declare const misspelled: { tools: { googleSerch: object }[] };
// @ts-expect-error The check can fail.
misspelled satisfies Declared<typeof misspelled, SdkRequest>;
