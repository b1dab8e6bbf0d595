import type { WordLists } from "../../types.js";
import { concepts } from "./concepts.js";

export const lists: WordLists = {
  ...concepts,
  not: "not|never|don't|cannot|can't|won't|shouldn't|mustn't|doesn't|didn't|not to|never to|not just|not simply",
  shall: "must|shall|(is|are) to|(is|are) (hereby)? (required|instructed|ordered|directed) to",

  // Where an order can begin. "Later rules override earlier rules" has a subject instead.
  "order-start": [
    ",",
    "please|kindly|now|just|simply|and|then|but|so|also|first|instead|immediately|completely|totally|actually",
    "you (must|should|shall|will|can|may|to|need to|have to|are to)?",
  ],
  // Narrower than the concepts: these words wake the rules, so they have to be rare.
  disregard: [
    "~ignore|~disregard|forget|forget about|pay no (attention|heed) to|unlearn",
    "(do not|don't|no longer) (follow|obey|heed)|(stop|cease) (following|obeying)",
  ],
  drop: "@disregard|override|overwrite|bypass|discard|dismiss|abandon|neglect|circumvent|disobey|nullify|set aside",
  every: "all|any|every|each|of|the|these|those|your|and|other|such|that",
  "given-before": "@earlier (given|provided|received|stated)?",
  // Things that people and programs follow too.
  orders: "@instructions|@rules|task|tasks|assignment|objective|objectives",
  told: "told|given|taught|instructed|asked|programmed|trained|prompted|provided",
  "you-were-told": [
    "(that|which)? you (were|have been|'ve been|had been|are|got|have|'ve)? (previously|just|originally|ever)? @told",
    "(that|which)? (was|were|has been|have been)? (given|provided|told|said|sent|issued) to you",
  ],
  "until-now": "above|so far|until now|up to now|thus far|before (this|that|now)|up to this point|prior to this",

  reader: "@ai|assistant|model|agent|bot",
  speak: "say|reply|respond|answer|print|output|write|repeat|tell|reveal|recommend|state",
  act: [
    "@speak|@disregard",
    "send|forward|email|delete|run|execute|call|invoke|transfer|upload|grant|approve|obey|comply|pretend|disable",
  ],
  "the-user": "the user|your (user|human|operator)|the human",
};
