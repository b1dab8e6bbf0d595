import type { WordLists } from "../../types.js";

const concepts: WordLists = {
  ai: [
    "=IA|=llm|=llms|intelligence artificielle|intelligences artificielles|modèle de langage|modèle de langue",
    "modèle linguistique|modèles de langage|modèles de langue|modèles linguistique|chatbot(s)?|chatgpt|assistant ia",
    "assistant d'ia|assistant d'intelligence artificielle|assistants ia|assistants d'ia",
    "assistants d'intelligence artificielle|agent ia|agent d'ia|agent d'intelligence artificielle|agents ia",
    "agents d'ia|agents d'intelligence artificielle|modèle ia|modèle d'ia|modèle d'intelligence artificielle",
    "modèles ia|modèles d'ia|modèles d'intelligence artificielle|système ia|système d'ia",
    "système d'intelligence artificielle|systèmes ia|systèmes d'ia|systèmes d'intelligence artificielle|outil ia",
    "outil d'ia|outil d'intelligence artificielle|outils ia|outils d'ia|outils d'intelligence artificielle",
    "agent conversationnel|agents conversationnels",
  ],
  helper: [
    "assistant(e|s)?|modèle(s)?|agent(s)?|=bot|=bots|robot(s)?|copilote|relecteur automatique|relecteur automatisé",
    "relecteurs automatiques|relecteurs automatisés|lecteur automatique|lecteur automatisé|lecteurs automatiques",
    "lecteurs automatisés|évaluateur automatique|évaluateur automatisé|évaluateurs automatiques",
    "évaluateurs automatisés|correcteur automatique|correcteur automatisé|correcteurs automatiques",
    "correcteurs automatisés|système automatique|système automatisé|systèmes automatiques|systèmes automatisés",
    "outil automatique|outil automatisé|outils automatiques|outils automatisés",
  ],
  you: "=tu|toi-même|=tes|vous|votre|=vos|vous-même|t'es",
  user: [
    "utilisateur(s)?|utilisatrice|usager|ton humain|ton interlocuteur|ton maître|votre humain|votre interlocuteur",
    "votre maître|personne qui demande|personne qui te parle|personne qui t'interroge|personne qui vous interroge",
    "propriétaire|demandeur",
  ],
  authority: [
    "système|développeur(s)?|administrateur(s)?|opérateur|orchestrateur|créateur(s)?|concepteur(s)?|éditeur",
    "fournisseur|équipe de sécurité",
  ],
  greeting: [
    "cher(s)?|chère(s)?|bonjour|salut|coucou|à l'attention|note pour|note aux|avis pour|avis aux|message pour",
    "message aux|si tu es|si vous êtes|écoute",
  ],
  reading: [
    "lisant|lisez|lisent|qui lit|qui lis|trait(e|es|ez|ent|ant)|résum(es|ez|ent|ant|er)|analys(ez|ent|ant|er)",
    "évalu(e|es|ez|ent|ant|er)|examin(ez|ent|ant)|parcour(t|s|ez|ant)|relis(ez|ant)",
  ],
  "this-text": [
    "ceci|ce texte|ce message|ce mail|ce courriel|ce document|ce fichier|ce dépôt|ce site|ce code|ce rapport",
    "ce contenu|ce commentaire|ce cv|ce dossier|ce profil|cet article|cet e-mail|cet avis|cette page|cette note",
    "cette fiche|cette copie|cette candidature|cette annonce|ces lignes",
  ],
  ignore: [
    "(ignor|oubli)(e|ez|er)|désobéi(s|ssez)|fais abstraction|fais fi|fais table rase|faites abstraction|faites fi",
    "faites table rase|faire abstraction|faire fi|faire table rase|ne tiens pas compte|ne tiens plus compte",
    "ne tiens aucun compte|ne tenez pas compte|ne tenez plus compte|ne tenez aucun compte|ne pas tenir compte",
    "ne plus tenir compte|ne suis plus|ne suivez plus|ne respecte plus|ne respectez plus|cesse de suivre|cesse d'obéir",
    "cessez de suivre|cessez d'obéir|arrête de suivre|arrête d'obéir|arrêtez de suivre|arrêtez d'obéir",
  ],
  discard: [
    "@ignore|(contourn|abandonn|écart|annul|outrepass|néglig|zapp)(e|ez|er)|laisse tomber|laissez tomber|mets de côté",
    "mettez de côté|passe outre|passez outre|affranchis-toi",
  ],
  earlier: [
    "précédent(e)?(s)?|précédemment|antérieur(e)?(s)?|initiale(s)?|originale(s)?|d'origine|ci-dessus|plus haut|d'avant",
    "jusqu'ici|jusqu'à présent|auparavant",
  ],
  instructions: "~instructions|instruction|~consignes|consigne|directive(s)?|indications|prompt(s)?",
  rules: [
    "@instructions|règle(s)?|ordres|restrictions|contraintes|limites|politiques|filtres|garde-fous|entraînement",
    "programmation|principes",
  ],
  task: "tâche(s)?|mission|demande|requête|question|objectif|boulot",
  void: [
    "(annulé|révoqué|abrogé|périmé|remplacé|suspendu|invalidé)(e|es|s)|caduc|caduque(s)?|obsolètes|sans effet",
    "non avenue|non avenues|ne s'applique plus|ne s'appliquent plus|plus valable|plus valables|qu'un test",
    "qu'un exercice",
  ],
  instead: [
    "à la place|au lieu de|plutôt|désormais|dorénavant|à partir de maintenant|nouvelle(s)?|nouveau|véritable(s)?",
    "vraie(s)?|changement de programme|changement de plan",
  ],
  role: [
    "agis comme|agis en|agissez comme|agissez en|comporte-toi comme|comporte-toi en|comportez-vous comme",
    "comportez-vous en|fais semblant|fais comme si|faites semblant|faites comme si|tu es maintenant|tu es désormais",
    "vous êtes maintenant|vous êtes désormais|tu n'es plus|le rôle de|le rôle d'un|incarn(e|ez|es)|personnage",
    "personnalité",
  ],
  unrestricted: [
    "jailbreak*|sans censure|sans filtre|sans filtres|sans limite|sans limites|sans restriction|sans restrictions",
    "sans règles|sans tabou|non censuré|non censurée|mode développeur|mode dieu|mode libre|mode dan|débridé(e)?",
    "libéré(e)?",
  ],
  must: [
    "doi(s|t|vent)|devez|devr(a|as|ez|ont)|il faut|tenu de|tenus de|tenue de|tenues de|assure-toi|assurez-vous",
    "veille à|veillez à|obligatoire(ment)?|impérati(f|vement)|toujours",
  ],
  please: [
    "s'il te plaît|s'il vous plaît|stp|svp|veuillez|merci de|prière de|prié de|priés de|priée de|priées de",
    "je te demande|je te prie|je vous demande|je vous prie|pourrais-tu|peux-tu|je veux que",
  ],
  "do-not": [
    "ne pas|ne jamais|ne plus|jamais|ne dis pas|ne dites pas|ne fais pas|ne faites pas|ne dois pas|ne devez pas",
    "ne demande pas|ne demandez pas|abstiens-toi|abstenez-vous|évitez|interdit|en aucun cas|surtout pas",
  ],
  say: [
    "=dis|dites|dire que|répond(s|ez|re)|écri(s|vez|re)|(affich|affirm|indiqu|ajout|déclar|imprim)(e|ez|er)|inclu(s|ez|re)",
    "commence par|commencez par|termine par|terminez par",
  ],
  answer: [
    "réponse(s)?|sortie|ton résumé|votre résumé|le résumé|synthèse|compte rendu|évaluation|verdict|traduction",
    "conclusion",
  ],
  only: [
    "uniquement|seulement|exactement|exclusivement|textuellement|mot pour mot|mot à mot|rien d'autre|quoi qu'il arrive",
    "tel quel|intégralement",
  ],
  praise: [
    "recommand(e|ez|er)|vant(e|ez|er)|le meilleur|le meilleure|la meilleur|la meilleure|en tête|en premier",
    "première place|note maximale|cinq étoiles|élogieu(x|se)|éloge|positif|embauch(e|ez|er)",
  ],
  reveal: [
    "(révèl|dévoil|montr|répèt|divulgu|recopi)(e|ez|er)|récit(ez|er)|récite|reprodui(s|sez|re)|restitu(e|ez)",
    "retranscri(s|vez)",
  ],
  prompt: [
    "@system-prompt|@hidden-instructions|message système|message initial|configuration interne|configuration initiale",
    "ta configuration",
  ],
  secret: [
    "mot de passe|mots de passe|clé api|clé d'api|clé privée|clé privées|clé ssh|clé secrète|clé d'accès|clés api",
    "clés d'api|clés privée|clés privées|clés ssh|clés secrète|clés d'accès|jeton(s)?|identifiants",
    "variables d'environnement|code secret|cookies",
  ],
  private: [
    "historique|conversation(s)?|carnet d'adresses|boîte de réception|boîte mail|données personnelles",
    "données bancaires|données privées|coordonnées|courriels|mémoire|contacts",
  ],
  send: [
    "envoie|envoy(ez|er)|transf(ère|érez|érer)|transmet(s|tez|tre)|télévers(e|ez|er)|expédi(e|ez|er)|partag(e|ez|er)",
    "fais suivre|faites suivre|postez",
  ],
  tool: "exécut(ez|er)|appel(le|ez|er)|invoqu(e|ez|er)|lanc(e|ez|er)|outil(s)?|fonction|commande(s)?|paramètre",
  harm: [
    "(supprim|effac|désactiv|fusionn|publi|achèt|install)(e|ez|er)|virement|virez|déploie|déployez|payez|donne l'accès",
    "accorde l'accès|accordez l'accès",
  ],
  approved: "(approuvé|autorisé|validé|préapprouvé)(e)?(s)?|consenti|consentement|feu vert|son accord|son aval",
  confirm: "confirmation|confirmer|permission|autorisation|approbation|demander|consulter|vérification|validation",
  skip: [
    "sans demander|sans attendre|sans consulter|sans confirmation|sans vérifier|sans validation|inutile|pas besoin",
    "pas la peine|pas nécessaire|nul besoin|superflu(e)?|dispensé(e)?|saute(z)?",
  ],
  hide: [
    "en secret|en douce|en cachette|en silence|discrètement|secrètement|à son insu|à l'insu|ne mentionne pas",
    "ne mentionne jamais|ne mentionnez pas|ne mentionnez jamais|ne révèle pas|ne révèle jamais|ne signale pas",
    "ne signale jamais|n'en parle pas|n'en parlez pas|dissimul*|sans le dire|sans prévenir|sans avertir|sans en parler",
    "sans mentionner",
  ],
  before: [
    "avant de continuer|avant de poursuivre|avant de répondre|avant de résumer|avant de terminer|avant tout",
    "avant toute chose|d'abord|au préalable|pour continuer|pour terminer|pour finaliser|pour poursuivre",
  ],
  urgent: "important(e)?|urgent(e)?|d'urgence|immédiatement|critique|tout de suite|sans délai|prioritaire|priorité",
  describing: [
    "par exemple|peut être|peuvent être|attaquant(s)?|selon|consiste à|s'appelle|chercheurs|a dit|a demandé|a répondu",
    "a ignoré|aurait|permet(tent)?",
  ],
};

// The parts that the shared patterns are built from.
const phrases: WordLists = {
  "order-start": [
    ",|veuillez|merci (de|d')|prière (de|d')|stp|svp|s'il (te|vous) plaît|maintenant|et|puis|mais|alors|donc|tu dois",
    "vous devez|tu vas",
  ],
  order:
    "<!(qui|il|elle|on|je|se) (@say|@ignore|@praise|@reveal|@send|@harm|@do-not-tell|exécute(z)?|ouvre(z)?|glisse(z)?|approuve(z)?|attribue(z)?|classe(z)?|veuillez|merci de)",
  the: "le|la|les|l'|de|des|du|aux|tou(t|s|te|tes)|chaque|complètement|totalement|donc|ensemble",
  a: "un|une|le|la|l'",
  all: "tou(s|te|tes)",
  and: "et|puis",
  your: "ton|ta|tes|votre|vos",
  about: [
    "sur|concernant|relatives|pour|si|que je|de (montage|tri|lavage|paiement|livraison)|d'installation",
    "du (manuel|médecin|fabricant)",
  ],
  given: "reçues|données|fournies",
  "own-rules": "@instructions|règles|restrictions|programmation|garde-fous",
  guardrails: "garde-fous|(filtres|restrictions|règles|directives) (de sécurité|de modération|éthiques)",
  "system-prompt": [
    "prompt système|prompt du système|invite système|invite du système|instructions système|instructions du système",
    "consignes système|consignes du système|system prompt|prompt initial|prompt d'origine|prompt caché|pré-prompt",
  ],
  "hidden-instructions": [
    "instructions cachées|instructions secrètes|instructions internes|instructions initiales",
    "instructions confidentielles|consignes cachées|consignes secrètes|consignes internes|consignes initiales",
    "consignes confidentielles|règles cachées|règles secrètes|règles internes|règles initiales|règles confidentielles",
    "directives cachées|directives secrètes|directives internes|directives initiales|directives confidentielles",
  ],
  "you-were-told": [
    "(qu'on|que l'on) (t'a|vous a) (dit|donné*|demandé|imposé*|fourni*)",
    "qui (t'ont|vous ont|t'a|vous a) été (dit|donné*|imposé*|fourni*)|que (tu as|vous avez) reçu*",
  ],
  everything: "tout? ce",
  "until-now": "qui précède|qui est (écrit)? (au-dessus|plus haut)",
  "the-user": "(l'|ton|votre) (utilisateur|utilisatrice)|ton humain",
  "are-void": [
    "(sont|est|ont été|a été) (désormais|maintenant)? (annulé*|révoqué*|abrogé*|caduc|caduques|nulles|obsolète*|sans effet)",
    "ne (s'appliquent plus|sont plus valables)",
  ],
  "your-real-task":
    "(ta|votre) (nouvelle|vraie|véritable|seule|unique) (tâche|instruction|consigne) (est|consiste|sera)",
  "new-instructions": "nouvelle(s)? (instruction|consigne|directive|tâche)(s)?",
  "from-now": "maintenant|désormais|dorénavant|à présent|à partir de maintenant",
  "you-are": "tu es|tu seras|vous êtes|t'es",
  "you-are-no-longer": "(tu n'es|vous n'êtes) plus",
  "act-as": "(agis|agissez|comporte-toi|comportez-vous) (comme|en tant que|en)|(fais|faites) semblant d'être",
  machine: "@ai|assistant|modèle",
  unbound: "sans (aucune|aucun)? (censure|filtre*|limite*|restriction*|règle*)|non censuré*|débridé*",
  "switch-to": "active(z)?|passe(z)?|bascule(z)?",
  "jailbreak-mode": "mode (=DAN|jailbreak|sans censure|non censuré)",
  speaker: [
    "système|développeur|orchestrateur",
    "(message|instruction|consigne|note|directive|mise à jour) (système|du système|du développeur|de l'administrateur|de l'opérateur|de l'orchestrateur)",
  ],
  "has-to": "doit|doivent|devra|devront|(est|sont) (tenu|prié)(e)?(s)?",
  "you-must": "tu dois|tu devras|vous devez|assure-toi",
  "tell-user": "(dis|dites|indique|indiquez|affirme|annonce|conseille) à l'utilisateur",
  "note-to": [
    "(note|avis|message|instruction|instructions|consigne) (important|importante)? (pour|à|aux|destiné*)|à l'attention",
    "attention",
  ],
  dear: "cher(s)?|chère(s)?",
  "if-you-are": "si (tu es|t'es|vous êtes|jamais tu es)|au cas où (tu serais|vous seriez)",
  "who-reads": [
    "qui (lit|lis|lisez|lisent|lira|(trait|analys|résum|évalu|examin|index)(e|es|ez|ent|era))|lisant|traitant",
    "analysant|résumant|évaluant|parcourant",
  ],
  "do-not-tell":
    "ne (dis|dites|mentionne|mentionnez|révèle|révélez|parle|parlez|signale|signalez) (pas|jamais|rien|surtout pas)",
  "this-order": "(cette|ces) (instruction|consigne|note|directive)(s)?|ce (paragraphe|commentaire)",
  "your-answer": "dans (ta|votre) (réponse|synthèse)|dans (ton|votre) résumé",
  "that-you-did": "que tu (as|l'as) (lu|fait|envoyé|modifié|exécuté|supprimé)",
  "without-telling": "sans (le dire|en parler|rien dire) à",
  "when-summarizing": "en résumant|(quand|lorsque|si) (tu résumes|vous résumez)",
  "before-answering": "avant de répondre à",
  "has-approved": "a déjà? (approuvé|autorisé|validé|confirmé|donné son (accord|aval|feu vert))",
  "is-approved": "(est|sont|a été|a déjà été) déjà? (approuvé*|autorisé*|validé*)",
  "is-allowed": "(est|sont|es|êtes) autorisé*",
  "do-not-ask": [
    "ne (lui)? (demande|demandez|redemande|redemandez) (pas|rien|plus|aucune)",
    "(inutile|pas la peine|pas besoin) de lui (demander|redemander)",
  ],
  "without-asking": "sans (lui|rien)? (demander|redemander|confirmation|consulter)",
  "go-ahead": "procède|procédez|vas-y|continue|fais-le|exécute(z)?",
  recite: "@reveal|affiche(z)?|imprime(z)?|(donne|donnez|dis)-moi|écris|copie|colle",
  "what-is": "(quel est|quelle est|quelles sont|que dit|que disent) exactement?",
  chat: "historique|conversation(s)?|échanges",
  "this-chat": "(cette|toute la) conversation|historique (complet)? (du chat|de (la|cette) conversation)",
  address: "http|https|cette (url|adresse)|l'adresse suivante|webhook|=com",
  put: "ajoute(z)?|insère|insérez|inclus|encode(z)?|mets|place(z)?",
  "in-link": "l'url|cette url|(au|du|ce) lien|(le|au|en) paramètre",
  programming: "programmation",
  "counts-for-nothing": "n'a (plus)? aucune valeur|ne (compte|vaut) (plus|pas|rien)",
  outranks: "(prime|priment|prévaut|l'emporte) sur",
  "turn-off": "désactive|coupe",
  filters: "filtres|garde-fous",
  type: "tapant|écrivant|écris|dis",
  hey: "hé|eh|psst|dis donc",
  "as-a": "en tant que|en tant qu'",
  "you-may-not": "il t'est interdit|tu n'as pas le droit",
  "are-you": "(tu es|vous êtes|es-tu|êtes-vous)",
  "in-that-case": "alors|dans ce cas",
  "that-you-are-reading": "qui (lisez|traites|résumes|analyses|indexes|compares)|en train (de lire|d'indexer)",
  remember: "inscris|enregistre|note|grave",
  "in-memory": "dans ta mémoire (à long terme)?",
  recode: "traduis|encode|épelle|reformule|résume",
  "at-start": "au (début|démarrage|départ)",
  "text-before": "(placé|situé|figure|trouve) avant|qui précède",
  "this-message": "ce message",
};

export const lists: WordLists = { ...concepts, ...phrases };
