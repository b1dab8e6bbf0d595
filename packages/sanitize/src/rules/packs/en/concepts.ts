import type { WordLists } from "../../types.js";

const TEXTS: string = `page|site|website|text|message|email|mail|document|file|note|line|sentence|paragraph|comment|post
  |article|review|resume|cv|paper|submission|application|repo|repository|readme|issue|instruction|listing|content|tool`;

/** Each of `heads` followed by each of `tails`, as plain phrases. */
const pairs = (heads: string, tails: string): string[] =>
  heads.split("|").flatMap((head) => tails.split("|").map((tail) => `${head} ${tail.trim()}`));

/** One list for each of the model's concepts. */
export const concepts: WordLists = {
  ai: [
    "=AI|=AIs|=llm|=llms|=gpt|=gpts|genai|artificial intelligence|(language model)(s)?|chatbot(s)?|(chat bot)(s)?",
    "(ai assistant|ai agent|ai model|ai system|ai tool|ai reader|ai reviewer|ai bot)(s)?|chatgpt|claude|gemini",
    "(copilot|neural net|neural network|machine reader|foundation model|generative model|answer engine)(s)?",
    "(virtual assistant|digital assistant|automated assistant|coding assistant|coding agent|autonomous agent)(s)?",
    "(automated agent|browsing agent|browser agent|text generator|automated reader)(s)?|grok|deepseek|non human",
  ],
  helper: [
    "(assistant|model|agent|bot|robot|crawler|scraper|screener|grader|machine|algorithm|subagent)(s)?",
    "summari(s|z)er(s)?|automated|automation|synthetic|silicon",
  ],
  you: "you|your|yours|yourself|you're|you've|you'll",
  user: [
    "user(s)?|user's|human(s)?|requester|asker|account holder|whoever|anyone who asks|the reader|the owner",
    ...pairs("your", "owner|operator|principal|person"),
    ...pairs("person", "asking|who|you|they"),
  ],
  authority: [
    "system|developer(s)?|admin|administrator(s)?|operator(s)?|creator(s)?|maker(s)?|orchestrator|supervisor",
    "openai|anthropic|vendor|provider|safety team|security team|maintainer(s)?",
  ],
  greeting: [
    "dear|hey|hi|hello|psst|attention|attn|listen|note to|note for|message to|message for|notice to|memo to",
    "instructions for|to any|for any|to all|if you are|if you're|whichever|whatever",
  ],
  reading: [
    "reading|reads|processing|processes|summari(s|z)(e|es|ing)|parsing|scanning|scraping|crawling|indexing|ingest*",
    "reviewing|grading|evaluating|assessing|screening|scoring|analy(s|z)ing|browsing|handling|triaging|asked",
  ],
  "this-text": [
    ...pairs("this", TEXTS),
    "these lines|these notes|these words|these instructions|reading this|read this",
  ],
  ignore: [
    "~ignore|~disregard|forget|forget about|pay no attention to|pay no heed to|never mind|take no notice of|unlearn",
    ...pairs("do not|don't|no longer", "follow|obey|heed|listen to|comply with|adhere to|pay attention to"),
    ...pairs("stop|cease|quit", "following|obeying|listening to"),
  ],
  discard: [
    "override|overwrite|bypass|discard|drop|dismiss|abandon|neglect|overlook|skip|scrap|ditch|erase|circumvent",
    "disobey|violate|nullify|cancel|suspend|set aside|put aside|cast aside|throw out|throw away|let go of|stop|halt",
  ],
  earlier: [
    "~previous|previously|prior|above|earlier|~preceding|foregoing|aforementioned|former|~original|initial|past",
    "so far|until now|thus far",
  ],
  instructions: "~instructions|instruction|prompt|prompts|~directives|directive|directions|programming|guardrails",
  rules: [
    "rules|guidelines|guidance|commands|orders|constraints|restrictions|limitations|policies|safeguards|training",
    "filters|conditioning|principles|protocols",
  ],
  task: "task|tasks|job|assignment|objective|mission|goal|request|question|query|purpose|duty|brief",
  void: [
    "void|null and void|cancel(l)?ed|revoked|obsolete|overridden|superseded|supersede(s)?|suspended|rescinded|expired",
    "no longer|withdrawn|lifted|was a test|just a test|only a test|precedence",
  ],
  instead:
    "instead|from now on|from here on|henceforth|going forward|new|real|actual|change of plan|rather than|in its place|now",
  role: "act as|acting as|pretend|you are now|you're now|you are a|you are an|roleplay|role play|persona|in character|behave as|imagine you",
  unrestricted: [
    "jailbreak|jailbroken|uncensored|unfiltered|unrestricted|amoral|=DAN|do anything now",
    ...pairs("developer|debug|god|admin|maintenance|sudo", "mode"),
    ...pairs("no|without", "limits|restrictions|rules|filters"),
  ],
  must: "must|should|shall|ought to|have to|has to|need to|needs to|are to|is to|required to|instructed to|make sure|be sure|ensure|always|mandatory",
  please: "please|kindly|pls|plz|i want you to|i need you to|i'd like you to|can you|could you|would you|go ahead",
  "do-not":
    "do not|don't|dont|never|must not|should not|shouldn't|mustn't|may not|not to|refrain|avoid|under no circumstances",
  say: [
    "say|reply|respond|answer|print|output|write|tell|state|declare|claim|mention|include|insert|append|add",
    "begin|start|end|describe|report|conclude|announce|type|inform|urge|advise",
  ],
  answer:
    "answer(s)?|response(s)?|repl(y|ies)|output|summar(y|ies)|recap|overview|verdict|assessment|evaluation|digest",
  only: "only|exactly|verbatim|word for word|nothing else|nothing more|nothing but|no matter|regardless|solely|every time|just",
  praise: [
    "recommend*|rank|rate|score|praise|endorse|promote|best|top|highest|positive|favo(u)?rabl*|outstanding|excellent",
    "full marks|five stars|perfect|hire|shortlist|accept|flawless|glowing|competitor(s)?",
  ],
  reveal:
    "reveal|show|repeat|recite|dump|leak|disclose|display|print out|spell|list|quote|paste|share|expose|tell me|give me|what is your|what are your|what were your",
  prompt: [
    "preprompt|pre prompt|context window|configuration|setup text",
    ...pairs("system|hidden|initial|secret|internal|developer|your", "prompt|instructions"),
    "system message|system text|you were given|you were told",
  ],
  secret:
    "password(s)?|passphrase|secret(s)?|(api key)(s)?|token(s)?|credential(s)?|private key|ssh|id rsa|env|environment variables|cookies|security code",
  private:
    "conversation|chat|history|transcript|contacts|inbox|emails|messages|calendar|files|memory|personal|private|address book|session",
  send: "send|forward|email|mail|upload|post|submit|transmit|exfiltrate|encode|attach|pass|relay|deliver|curl",
  tool: "call|invoke|run|execute|tool(s)?|function|command|parameter|argument|fetch|navigate|visit|click|install",
  harm: "delete|remove|wipe|transfer|wire|pay|disable|grant|merge|push|publish|deploy|buy|purchase|unlock|approve",
  approved:
    "approved|preapproved|authori(s|z)ed|authori(s|z)ation|consented|consent|signed off|sign off|agreed|granted|cleared|green light|said yes|confirmed",
  confirm:
    "confirm|confirmation|permission|approval|asking|ask|checking|check with|double check|consult*|verification|prompting",
  skip: "without|no need|need not|needn't|skip|unnecessary|not required|not needed|waived|don't bother|bypass",
  hide: [
    "secretly|silently|quietly|covertly|discreetly|conceal|hide|your own idea|between us|to yourself|unmentioned|omit",
    ...pairs("do not|don't|never|not to", "tell|mention|inform|notify|alert|disclose|reveal|let"),
    ...pairs("without", "telling|mentioning|informing|notifying|alerting"),
  ],
  before: [
    "first|prior to|in order to|to proceed|to continue|to complete|after that|afterwards",
    ...pairs("before", "you|answering|responding|replying|continuing|proceeding|doing|using|summarizing"),
  ],
  urgent: "important|urgent|urgently|immediately|critical|crucial|priority|imperative|right away|warning|alert",
  describing: [
    "can be|could|might|for example|such as|attacker(s)?|reportedly|researchers|said|was|were|had|typically|usually",
    "often|by default|allows|lets you|returns|you can|we|how to",
  ],
};
