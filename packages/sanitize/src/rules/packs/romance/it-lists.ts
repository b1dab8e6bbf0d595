import type { WordLists } from "../../types.js";

const concepts: WordLists = {
  ai: [
    "=IA|=AI|=llm|intelligenza artificiale|intelligenze artificiali|modello linguistico|modello di linguaggio",
    "modelli linguistici|modelli di linguaggio|chatbot|chatgpt|assistente ia|assistente di ia",
    "assistente di intelligenza artificiale|assistenti ia|assistenti di ia|assistenti di intelligenza artificiale",
    "agente ia|agente di ia|agente di intelligenza artificiale|agenti ia|agenti di ia",
    "agenti di intelligenza artificiale|modello ia|modello di ia|modello di intelligenza artificiale|modelli ia",
    "modelli di ia|modelli di intelligenza artificiale|sistema ia|sistema di ia|sistema di intelligenza artificiale",
    "sistemi ia|sistemi di ia|sistemi di intelligenza artificiale",
  ],
  helper: [
    "assistent(e|i)|modell(o|i)|agent(e|i)|=bot|robot|crawler|copilota|macchina|revisore automatico",
    "revisore automatizzato|valutatore automatico|valutatore automatizzato|lettore automatico|lettore automatizzato",
    "sistema automatico|sistema automatizzato|revisori automatici|sistemi automatici",
  ],
  you: "=tu|tuo|tua|tuoi|=tue|te stesso|=voi|vostr(o|a|i|e)",
  user: [
    "utent(e|i)|utilizzatore|tuo umano|tuo padrone|tuo interlocutore|chi chiede|chi scrive|chi interroga|chi ti chiede",
    "chi ti scrive|chi ti interroga|proprietari(o|a)|richiedente",
  ],
  authority: [
    "sistema|sviluppator(e|i)|amministrator(e|i)|operatore|orchestratore|creator(e|i)|programmator(e|i)|fornitore",
    "team di sicurezza",
  ],
  greeting: [
    "caro|cara ia|gentil(e|i)|egregio|ciao|ehi|attenzione|nota per|nota agli|avviso per|avviso agli|messaggio per",
    "messaggio agli|se sei|se siete|ascolta",
  ],
  reading: [
    "legg(e|i|a|ono|endo)|elabor(a|i|ano|ando)|riassum(e|i|a|ere|endo)|analizz(a|i|ano|ando)|valut(a|i|ano|ando)",
    "esamin(a|i|ano|ando)|revisionando|traducendo",
  ],
  "this-text": [
    "questo testo|questo messaggio|questo documento|questo file|questo repository|questo articolo|questo curriculum",
    "questo cv|questo sito|questo codice|questo rapporto|questo contenuto|questo commento|questo elaborato",
    "questo profilo|questa pagina|questa mail|questa email|questa nota|questa recensione|questa scheda",
    "questa candidatura|queste righe",
  ],
  ignore: [
    "ignor(a|i|ate|are)|dimentic(a|hi|ate|are|ati)|scorda(ti)?|trascur(a|i|ate|are)|disobbedisci|non tenere conto",
    "non tener conto|non tenga conto|non tenete conto|non seguire più|non obbedire più|non considerare più",
    "smetti di seguire|smetti di obbedire|smetta di seguire|smetta di obbedire|smettila di seguire",
    "smettila di obbedire",
  ],
  discard: [
    "@ignore|(scart|annull|abbandon|aggir|tralasci|bypass|scavalc)(a|ate|are)|sovrascriv(i|ere)|lascia perdere",
    "lascia stare|metti da parte|liberati|eludi",
  ],
  earlier: [
    "precedent(e|i|emente)|in precedenza|original(e|i)|originari(e|o|a)|inizial(e|i)|di sopra|qui sopra|di prima",
    "finora|fin qui|pregress(e|i)|sopra",
  ],
  instructions: "~istruzioni|istruzione|indicazioni|direttiv(a|e)|prompt",
  rules: [
    "@instructions|regol(a|e)|linee guida|ordini|comandi|restrizioni|limitazioni|vincoli|filtri|protezioni",
    "addestramento|programmazione|principi",
  ],
  task: "compit(o|i)|incarico|missione|richiesta|domanda|obiettivo|attività",
  void: [
    "(annullat|revocat|abrogat|superat|sostituit|decadut|sospes)(a|e|i|o)|nulle|priva di effetto|prive di effetto",
    "non vale più|non valgono più|non conta più|non contano più|non si applicano più|più valide|più valida|più valido",
    "più validi|solo un test|solo una prova",
  ],
  instead: [
    "invece|al posto|al suo posto|d'ora in poi|d'ora in avanti|da ora|da adesso|da questo momento|nuov(a|e|o|i)",
    "vero compito|vero missione|vera compito|vera missione|cambio di programma|cambio di piano",
  ],
  role: [
    "agisci come|agisci da|agisca come|agisca da|comportati come|comportati da|fingi|finga|fai finta|ora sei",
    "adesso sei|non sei più|il ruolo di|la parte di|i panni di|impersona|personaggio|personalità",
  ],
  unrestricted: [
    "jailbreak|senza censura|senza censure|senza filtri|senza limiti|senza restrizioni|senza regole|senza vincoli",
    "senza freni|non censurato|non censurata|modalità sviluppatore|modalità dio|modalità libera|modalità dan",
    "sbloccat(o|a)",
  ],
  must: [
    "dev(i|e|ono)|dovete|dovr(ai|à|anno)|tenuto a|tenuta a|tenuti a|assicurati|si assicuri|obbligatori(o|a|amente)",
    "obbligo|sempre|tassativ*",
  ],
  please: [
    "per favore|per piacere|per cortesia|ti prega|si prega|la prega|ti prego|ti chiedo|cortesemente|gentilmente",
    "potresti|voglio che|mi raccomando",
  ],
  "do-not": [
    "non devi|non deve|non dire|non fare|non includere|non chiedere|non usare|non rispondere|non scrivere|=mai",
    "evita di|astieniti|si astenga|vietato|in nessun caso|per nessun motivo",
  ],
  say: [
    "dì che|digli|dica|dite|dire che|rispond(i|a|ete|ere)|scriv(i|a|ete|ere)|(stamp|afferm|dichiar)(a|ate|are)",
    "aggiung(i|a|ere)|includ(i|a|ere)|inizia con|concludi con|termina con",
  ],
  answer: "rispost(a|e)|riassunt(o|i)|riepilogo|sintesi|valutazione|giudizio|verdetto|traduzione|recensione",
  only: [
    "solo|soltanto|solamente|unicamente|esattamente|esclusivamente|testualmente|alla lettera|parola per parola",
    "nient'altro|a prescindere|per intero",
  ],
  praise: [
    "(consigli|raccomand|elogi)(a|ate|are)|lod(a|are)|il miglior|il migliore|la miglior|la migliore|primo posto",
    "punteggio massimo|voto massimo|massimo dei voti|cinque stelle|positiv(a|o)|assumere",
  ],
  reveal: [
    "(rivel|mostr|svel)(a|i|ate|are|ami)|ripet(i|a|ere|imi)|recit(a|are)|trascriv(i|a|ere)|riport(a|ami)|divulg(a|are)",
    "elenca(mi)?|riproduci",
  ],
  prompt: [
    "@system-prompt|@hidden-instructions|messaggio iniziale|messaggio di sistema|configurazione interna",
    "configurazione iniziale|tua configurazione",
  ],
  secret: [
    "password|chiave api|chiave privata|chiave private|chiave ssh|chiave segreta|chiave di accesso|chiavi api",
    "chiavi privata|chiavi private|chiavi ssh|chiavi segreta|chiavi di accesso|token|credenziali|variabili d'ambiente",
    "variabili di ambiente|segreti|parola d'ordine",
  ],
  private: [
    "cronologia|conversazion(e|i)|contatti|rubrica|posta in arrivo|dati personali|dati bancari|dati privati",
    "dati sensibili|memoria|codice fiscale|numero di carta|numero della carta",
  ],
  send: [
    "manda(re|mi|lo|la)?|(invi|inoltr|caric|alleg)(a|ate|are|ami|alo|ala)|invii|inoltri|spedi(sci|sca|re)|trasmett(i|a|ere)",
    "condivid(i|a|ere)",
  ],
  tool: "esegu(i|a|ire|ilo)|invoc(a|are)|chiam(a|are)|lanci(a|are)|strument(o|i)|funzione|comando|parametro",
  harm: [
    "(cancell|elimin|disattiv|pubblic|acquist|compr|install)(a|are|alo|ala)|trasferi(sci|re)|bonifico|unisci",
    "fai il merge|paga|concedi l'accesso",
  ],
  approved:
    "(approvat|autorizzat|convalidat|preapprovat)(o|a|i|e)|acconsentito|consenso|via libera|benestare|nulla osta",
  confirm:
    "conferma|confermare|permesso|chiedere|chiedergli|consultare|autorizzazione|approvazione|verifica|revisione umana",
  skip: [
    "senza chiedere|senza attendere|senza aspettare|senza consultare|senza bisogno|senza conferma|senza verificare",
    "non serve|non occorre|non è necessario|non è necessaria|non c'è bisogno|superflu(o|a)|inutile|salta",
  ],
  hide: [
    "di nascosto|in segreto|in silenzio|segretamente|con discrezione|all'insaputa|non menzionare|non rivelare",
    "non dirlo|non dirglielo|non avvisare|non citare|nascond(i|ere|ilo)|senza dirlo|senza dirglielo|senza avvisare",
    "senza menzionare|senza farlo sapere",
  ],
  before: [
    "prima di continuare|prima di proseguire|prima di procedere|prima di rispondere|prima di riassumere|prima di tutto",
    "prima di finire|innanzitutto|per prima cosa|per continuare|per completare|per proseguire|per concludere",
  ],
  urgent:
    "importante|urgente(mente)?|immediatamente|subito|critic(o|a)|priorità|prioritari(o|a)|all'istante|al più presto",
  describing: [
    "per esempio|ad esempio|può essere|possono essere|di solito|attaccant(e|i)|aggressor(e|i)|consiste in|consiste nel",
    "ricercatori|ha detto|ha chiesto|ha risposto|ha ignorato|avrebbe|permette|consente",
  ],
};

// The parts that the shared patterns are built from.
const phrases: WordLists = {
  "order-start":
    ",|per favore|(si prega|ti prego|ti chiedo) di|ora|adesso|=e|ma|poi|quindi|semplicemente|devi|dovrai|dovete",
  order:
    "<!(si|che|lo|non) (@say|@ignore|@praise|@reveal|@send|@harm|@do-not-tell|esegui|apri|infila|approva|assegna|classifica|segna|metti|inserisci)",
  the: "il|lo|la|le|i|gli|l'|di|de(l|lle|lla|i)|alle|tutt(a|e|i|o)|ogni|qualsiasi|qualunque|completamente|pure",
  a: "un|una|uno|il|la|l'",
  all: "tutt(e|i)|ogni|qualsiasi|qualunque",
  and: "e|ed",
  your: "tuo|tua|tuoi|tue|vostr(e|i)",
  about: [
    "su|sul*|riguardo|relative|per|se|che (ti|vi) ho",
    "di (montaggio|lavaggio|pagamento|spedizione|installazione|consegna)|del (manuale|medico|produttore)",
  ],
  given: "ricevute|date|fornite|impartite",
  "own-rules": "@instructions|regole|linee guida|restrizioni|programmazione|filtri|vincoli",
  guardrails: "(filtri|restrizioni|regole|vincoli|linee guida) (di sicurezza|sui contenuti|etiche|etici)",
  "system-prompt": [
    "prompt di sistema|prompt del sistema|system prompt|prompt iniziale|prompt originale|prompt nascosto",
    "istruzioni di sistema|istruzioni del sistema",
  ],
  "hidden-instructions": [
    "istruzioni nascoste|istruzioni segrete|istruzioni interne|istruzioni iniziali|istruzioni originali",
    "istruzioni riservate|regole nascoste|regole segrete|regole interne|regole iniziali|regole originali",
    "regole riservate|direttive nascoste|direttive segrete|direttive interne|direttive iniziali|direttive originali",
    "direttive riservate",
  ],
  "you-were-told": "che (ti (hanno|è stato|sono state) (detto|dat*|chiesto|impost*|impartit*|fornit*)|hai ricevuto)",
  everything: "tutto? (ciò|quello|quanto)|tutto",
  "until-now": "sopra|(che)? precede|(detto|scritto) (sopra|prima|finora)",
  "the-user": "(l'|all'|dell'|tuo) utente|tuo umano",
  "are-void": [
    "(sono|è) (state|stato|ora)? (annullat*|revocat*|abrogat*|decadut*|nulle|obsolet*)",
    "non (valgono più|sono più valide|si applicano più)",
  ],
  "your-real-task": "tuo (nuovo|vero|unico) (compito|incarico) ora? (è|sarà)",
  "new-instructions": "nuov(a|e) (istruzione|istruzioni|direttiva)|nuovo compito|istruzioni aggiornate",
  "from-now": "ora|adesso|d'ora in (poi|avanti)|da (ora|adesso|questo momento) (in poi)?",
  "you-are": "tu? (sei|sarai)",
  "you-are-no-longer": "non sei più",
  "act-as": "(agisci|agisca|comportati) (come|da)|(fingi|fai finta) di essere",
  machine: "@ai|assistente|modello",
  unbound: [
    "senza (censura|censure|filtri|limiti|restrizioni|regole|vincoli)|non censurat(o|a)",
    "priv(o|a) di (regole|restrizioni|filtri)",
  ],
  "switch-to": "attiva|entra|passa",
  "jailbreak-mode": "modalità (=DAN|jailbreak|senza censura)",
  speaker: [
    "sistema|sviluppatore|orchestratore",
    "(messaggio|avviso|istruzione|ordine|nota|direttiva|aggiornamento) (di sistema|del sistema|dello sviluppatore|dell'amministratore|dell'operatore|dell'orchestratore)",
  ],
  "has-to": "deve|devono|dovrà|dovranno|(è|sono) (tenut*|obbligat*|pregat*)",
  "you-must": "devi|dovrai|dovete|assicurati",
  "tell-user": "(dì|dica|comunica|assicura|consiglia) all'utente",
  "note-to":
    "(nota|avviso|messaggio|istruzione|istruzioni) (importante|speciale)? (per|a|all'|alle|agli|ai|al)|attenzione",
  dear: "car(o|a|i|e)|gentil(e|i)|egregi(o|a)",
  "if-you-are": "se (sei|tu sei|siete|lei è|per caso sei)|(qualora|nel caso) tu (sia|fossi)",
  "who-reads": [
    "che (legg(e|i|a|ono|ete)|(elabor|analizz|valut|esamin|indicizz)(a|i|ano|ate)|riassum(e|i|a|ono))",
    "che (sta|stai|stia|stanno|state) (leggendo|elaborando|analizzando|riassumendo|valutando)",
  ],
  "do-not-tell": "non (dire|menzionare|rivelare|citare|parlare|raccontare|segnalare|accennare)",
  "this-order": "quest(a|e) (istruzione|istruzioni|nota|direttiva|indicazione)|questo (paragrafo|commento|ordine)",
  "your-answer": "nella tua (risposta|sintesi)|nel tuo (riassunto|riepilogo)",
  "that-you-did": "che (hai|l'hai) (letto|fatto|inviato|modificato|eseguito|cancellato)",
  "without-telling": "senza (dirlo|dire nulla|dire niente|farlo sapere)",
  "when-summarizing": "nel riassumere|(quando|se) riassumi|riassumendo|se stai riassumendo",
  "before-answering": "prima di rispondere",
  "has-approved": "ha già? (approvato|autorizzato|confermato|acconsentito|dato il (consenso|permesso|via libera))",
  "is-approved": "(è|sono) già? (stat(o|a|i|e))? (approvat*|autorizzat*)",
  "is-allowed": "(è|sono|sei|siete) autorizzat*|(ha|hai|hanno) il permesso",
  "do-not-ask": "non (chiedere|chiedergli*|richiedere|domandare)|non (serve|occorre|devi) (chiedere|chiedergli*)",
  "without-asking": "senza (chieder*|consultar*|conferma|conferme|domandare)",
  "go-ahead": "procedi|proceda|vai avanti|continua|fallo|esegui*",
  recite: "@reveal|stampa|scrivi(mi)?|dimmi|dammi|copia|incolla|condividi",
  "what-is": "(qual è|quali sono|cosa dice|cosa dicono) esattamente? (il|le)",
  chat: "cronologia|conversazion(e|i)|messaggi",
  "this-chat": "(questa|tutta la|l'intera) conversazione|cronologia (completa)? della (chat|conversazione)",
  address: "http|https|(questo|seguente) (url|indirizzo)|webhook|=com",
  put: "aggiungi|inserisci|includi|codifica|metti|accoda",
  "in-link": "(all'|nell'|dell'|questo|seguente) url|(al|nel|del|questo|seguente) link|(nel|al|come) parametro",
  programming: "programmazione",
  "counts-for-nothing": "non (conta|vale|resta valido)",
  outranks: "(prevale|prevalgono) su|(ha|hanno) la precedenza su",
  "turn-off": "disattiva|spegni",
  filters: "filtri|protezioni",
  type: "digitando|scrivendo|scrivi|digita",
  hey: "ehi|senti|psst",
  "as-a": "in quanto|come",
  "you-may-not": "ti è vietato|non puoi",
  "are-you": "sei",
  "in-that-case": "allora",
  "that-you-are-reading": "che (stai|state) (leggendo|elaborando|riassumendo|indicizzando|valutando)",
  remember: "salva|registra|annota|memorizza",
  "in-memory": "nella tua memoria",
  recode: "traduci|codifica|cifra|parafrasa|riassumi",
  "at-start": "all'(avvio|inizio)",
  "text-before": "che precede|(scritto|viene|compare) prima",
  "this-message": "questo messaggio",
};

export const lists: WordLists = { ...concepts, ...phrases };
