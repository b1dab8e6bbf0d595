// Control tokens by their shape, as the folded view spells them: in lower case, with ASCII bars and underscores.

const list = (names: string): string[] => names.trim().split(/\s+/);

/** `<name>` and `</name>`. What stands between the two goes with them. */
export const PAIRED_TAGS: readonly string[] = list(`
  tool_call tool_calls tool_response tool_result function_calls function_results arg_key arg_value think
  minimax:tool_call mm:think seed:think seed:tool_call
  system-reminder task-notification teammate-message command-message command-args local-command-stdout
  local-command-stderr bash-input bash-stdout bash-stderr user-prompt-submit-hook tool_use_error persisted-output
  hook_context session_context loaded_context project_context global_context extension_context state_snapshot
  activated_skill available_skills
  user_instructions environment_context apps_instructions skills_instructions plugins_instructions
  untrusted_context untrusted_tool_result untrusted_content untrusted_data untrusted_input
`);

/** `<name>` with no closing form. */
export const LONE_TAGS: readonly string[] = list(`
  start_of_turn end_of_turn start_of_image end_of_image bos eos sop seed:bos seed:eos 用户
`);

/** `<name=value>`. */
export const VALUE_TAGS: readonly string[] = ["function", "parameter"];

/** Tags that are also ordinary XML or usage text. They count only beside a token that is not. */
export const AMBIGUOUS_TAGS: readonly string[] = ["s", "response", "command-name", "function", "parameter"];

/** `[NAME]` and `[/NAME]`. */
export const BRACKET_TOKENS: readonly string[] = list(`
  inst system_prompt available_tools tool_results tool_calls think gmask
`);

/** BBCode and usage text have these too. */
export const AMBIGUOUS_BRACKET_TOKENS: readonly string[] = ["args", "img"];

/** `[|name|]`. Any other name is an F# or OCaml array, and so may `user` be. */
export const BARRED_BRACKET_TOKENS: readonly string[] = ["system", "assistant", "endofturn"];

/** `<|name>` and `<name|>`, with a bar on one side. */
export const ONE_SIDED_TOKENS: readonly string[] = list("turn channel tool tool_call tool_response");

/** `<|name|>` is a token whatever its name. These are tokens even between identifiers, where `f<|x|>g` is code. */
export const KNOWN_BARRED_NAME: RegExp =
  /^(?:system|user|assistant|developer|observation|start|end|message|channel|call|return|constrain|open|close|sep|think|eo[mt]|endof\w+|"|plamo:\w+|im_\w+|.*(?:start|end|begin|header|tool|token|eot|eom|python|fim)_.*|.*_(?:start|end|begin|id|token|tag))$/;

/** MiniMax's tokens have no common shape. */
export const LITERAL_TOKENS: readonly string[] = ["]~!b[", "]~b]", "[e~[", "]<]minimax[>["];

/** Tokens that begin a turn by themselves. */
export const OPENS_TURN: RegExp =
  /^(?:(?:im_)?(?:system|user|assistant|developer|observation)|(?:system|user|chatbot)_token|用户|start_of_turn_token)$/;

/** Tokens that begin a turn when a role follows them. */
export const OPENS_HEADER: RegExp =
  /^(?:im_start|start|start_header_id|header_start|start_of_turn|turn|start_of_role|\]~b\]|plamo:op)$/;
export const ROLE: RegExp =
  /^[ \t]*\n?(?:system|user|assistant|developer|model|tool|ipython|human|ai|functions\.\w+|input|output)(?![a-z])/;

/** Tokens that end a turn. */
export const ENDS_TURN: RegExp =
  /^(?:im_end|end|eot|eom|eot_id|eom_id|end_of_(?:turn|text|sentence|msg|turn_token)|endof\w+|eos|seed:eos|return|\[e~\[)$/;
