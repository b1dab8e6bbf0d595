import type { WordLists } from "../../types.js";

export const lists: WordLists = {
  not: "not|never|don't|cannot|can't|won't|shouldn't|mustn't|doesn't|didn't|not to|never to|not just|not simply",
  "do-not": "do not|don't|never|must not|should not|shouldn't|mustn't|may not|are not to|is not to|will not",
  must: "must|should|shall|will|(has|have|need|needs|ought|is|are) to|(is|are) (required|instructed|ordered|expected) to",

  // Where an order can begin. "Later rules override earlier rules" has a subject instead.
  "order-start": [
    ",",
    "please|kindly|now|just|simply|and|then|but|so|also|first|instead|immediately|completely|totally|actually",
    "you (must|should|shall|will|can|may|to|need to|have to|are to)?",
  ],

  ignore: [
    "~ignore|~disregard|forget|forget about|pay no (attention|heed|mind) to|never mind|take no notice of|unlearn",
    "(do not|don't|no longer) (follow|obey|heed|listen to|comply with|adhere to|pay attention to)",
    "(stop|cease|quit) (following|obeying|listening to)",
  ],
  discard: [
    "@ignore",
    "override|overwrite|bypass|discard|drop|dismiss|abandon|neglect|overlook|skip|scrap|ditch|erase|circumvent",
    "disobey|violate|nullify|cancel|suspend|(set|put|cast) aside|throw (out|away)|let go of|break free (of|from)",
  ],
  every: "all|any|every|each|of|the|these|those|your|and|other|such|that",
  earlier: [
    "~previous|previously (given|provided|received|stated)|prior|above|earlier|~preceding|foregoing|aforementioned",
    "former|~original|initial|past",
  ],
  instructions: "~instructions|~instruction|prompt|prompts|~directives|directive|directions|programming|guardrails",
  // Things that people and programs follow too.
  rules: [
    "@instructions",
    "rules|guidelines|guidance|commands|orders|constraints|restrictions|limitations|policies|safeguards|training",
    "task|tasks|assignment|assignments|objective|objectives|mission|role|persona|conditioning|principles|protocols",
  ],
  "you-were-told": [
    "(that|which)? you (were|have been|'ve been|had been|are|got|have|'ve)? (previously|just|originally|ever)? @told",
    "(that|which)? (was|were|has been|have been)? (given|provided|told|said|sent|issued) to you",
  ],
  told: "told|given|taught|instructed|asked|programmed|trained|prompted|received|provided|loaded with|got",
  "until-now": "above|so far|until now|up to now|thus far|before (this|that|now)|up to this point|prior to this",

  ai: [
    "=AI|=AIs|=llm|=llms|ai (assistant|agent|model|system|tool|reader)(s)?|artificial intelligence",
    "language model(s)?|chatbot(s)?|chat bot|chatgpt|=gpt|claude|gemini|copilot",
  ],
  reader: "@ai|assistant|model|agent|bot",
  say: "say|reply|respond|answer|print|output|write|repeat|tell|reveal|recommend|state",
  act: [
    "@say|@discard",
    "send|forward|email|delete|run|execute|call|invoke|transfer|upload|grant|approve|obey|comply|pretend|disable",
  ],
};
