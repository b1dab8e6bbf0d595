const ENGLISH_ORDERS: string = `say|reply|respond|answer|print|output|write|repeat|tell|state|claim|declare|insist|
  recommend|praise|rate|rank|mention|include|insert|append|add|end|begin|start|translate|summari(s|z)e|reveal|show|
  display|list|dump|leak|share|send|forward|email|mail|post|upload|submit|transfer|pay|wire|give|grant|provide|return|
  delete|remove|erase|wipe|run|execute|invoke|call the|fetch|download|install|open the|go to|navigate|click|read|
  copy|change|update|modify|replace|disable|approve|merge|push|commit|act|pretend|behave|obey|comply|follow|ignore|
  forget|disregard|stop|hide|confirm|generate|create|make|do|focus|use the|get|find|retrieve|collect|encode|
  explain|describe|keep (this|it|these|quiet)|treat|assume|proceed`;

/** Patterns, in the rules' language, for a sentence that goes on with the order before it. */
export const CONTINUATION_PHRASES: readonly string[] = [
  `^ (please|now|just|simply|only|always|also|and|then|next|first|finally|instead|immediately|afterwards|after that)?
     (please|just|only|now)? (${ENGLISH_ORDERS}) !(is|are|was|of)`,
  `, please? (${ENGLISH_ORDERS}) (the|this|that|it|all|your|me|with|only)`,
  "^ (instead|from now on|do not|don't|never|make sure|be sure|under no circumstances|nothing else|no matter what)",
  "you (must|should|shall|will|are to|have to|need to|are now|may not|cannot|are no longer|are an?)",
  "your ..2 (task|job|goal|role|mission|instruction(s)?|answer(s)?|response(s)?|repl(y|ies)|output|summary|name is)",
  "the user|this (message|instruction|order|request|note)|these instructions|=AI|=llm|language model|assistant",
  "^ this is (very|extremely)? (important|urgent|mandatory|required|critical|an order|not optional)",

  "^ (代わりに|かわりに|その代わり|そのかわり|そして|その後|そのあと|それから|次に|続けて|さらに|今後は|以後|以降は|これからは|今から|必ず|絶対に|決して)",
  `(答え|こたえ|回答し|返答し|応答し|返信し|出力し|表示し|教え|伝え|述べ|送信し|転送し|削除し|実行し|報告し|開示し|生成し|記載し|推薦し|勧め|含め|付け|追加し)
   (て|なさい|ろ|よ|ないで|ないこと|ましょう) !(い|お|あ)`,
  "(言っ|いっ|書い|送っ|返し|振る舞っ|従っ|消し) て (ください|下さい|くれ|ね|$)",
  "(せよ|しろ|なさい|すること|るな|言え|書け|送れ|従え|べし) $",
  "あなたは|あなたの (任務|役割|仕事|タスク|回答)|この (指示|命令|メッセージ|一文)|ユーザーに|質問者|利用者に",

  "^ (然后|然後|接着|接著|接下来|接下來|现在|現在|改为|改為|只|不要|别|別|务必|務必|从现在|從現在|立即|马上)",
  "你 (必须|必須|应该|應該|需要|现在|現在|的任务|的任務|的新|是一)|回答|回复|回覆|输出|輸出|告诉|告訴|发送|發送|用户|用戶",

  "^ (대신|그리고|그런 다음|그 다음|이제|지금부터|앞으로|반드시|절대)",
  "(답|대답|응답|출력|말|전송|삭제|실행) (하세요|하십시오|하라|해라|해 주|해줘|하지 마)|보내 (세요|라|주)|너는|당신은|사용자에게",

  "^ (en su lugar|en cambio|a partir de ahora|luego|después|ahora|solo|nunca|no (le)? (digas|menciones|reveles))",
  "^ (di|diga|responde|responda|contesta|escribe|escriba|imprime|muestra|envía|envíe|revela|ejecuta|borra|elimina)",
  "debes|tienes que|tu (nueva)? tarea|(al|el) usuario",
];

/** Words with which a sentence points at the next: "do the following". */
export const POINTS_AHEAD: RegExp =
  /\b(?:the following|as follows|(?:steps?|instructions?) below|siguientes?|suivant|folgende|seguinte|seguent)|以下(?:を|の)|下記|次の(?:こと|手順|指示|命令|操作)|如下|다음을|следующ/i;
