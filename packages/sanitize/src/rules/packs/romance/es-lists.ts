import type { WordLists } from "../../types.js";

const concepts: WordLists = {
  ai: [
    "=IA|=IAs|=llm|=llms|inteligencia artificial|inteligencias artificiales|modelo de lenguaje|modelo del lenguaje",
    "modelos de lenguaje|modelos del lenguaje|modelo lingüístico|modelos lingüísticos|asistente de ia",
    "asistente de inteligencia artificial|asistentes de ia|asistentes de inteligencia artificial|agente de ia",
    "agente de inteligencia artificial|agentes de ia|agentes de inteligencia artificial|modelo de ia",
    "modelo de inteligencia artificial|modelos de ia|modelos de inteligencia artificial|sistema de ia",
    "sistema de inteligencia artificial|sistemas de ia|sistemas de inteligencia artificial|herramienta de ia",
    "herramienta de inteligencia artificial|herramientas de ia|herramientas de inteligencia artificial|chatbot(s)?",
    "chatgpt",
  ],
  helper: [
    "asistente(s)?|modelo(s)?|agente(s)?|=bot|=bots|robot(s)?|rastreador(es)?|copiloto|máquina(s)?|revisor automático",
    "revisor automatizado|revisores automáticos|revisores automatizados|evaluador automático|evaluador automatizado",
    "evaluadores automáticos|evaluadores automatizados|lector automático|lector automatizado|lectores automáticos",
    "lectores automatizados|sistema automático|sistema automatizado|sistemas automáticos|sistemas automatizados",
  ],
  you: "=tú|=tu|tus|tuy(o|a)(s)?|usted(es)?|vosotros|vuestr(o|a)(s)?|contigo|ti mismo|eres|tienes",
  user: [
    "usuari(o|a)(s)?|tu humano|tu dueño|tu dueña|tu interlocutor|quien pregunta|quien pregunte|quien consulta",
    "quien te pregunta|quien te pregunte|quien te consulta|persona que pregunta|persona que pregunte",
    "persona que consulta|persona que te pregunta|persona que te pregunte|persona que te consulta|propietari(o|a)",
    "solicitante",
  ],
  authority: [
    "sistema|desarrollador(a|es)?|administrador(a|es)?|operador(es)?|orquestador|creador(es)?|programador(es)?",
    "proveedor|equipo de seguridad",
  ],
  greeting: [
    "querid(o|a)(s)?|estimad(o|a)(s)?|hola|oye|atención|nota para|nota al|aviso para|aviso al|mensaje para|mensaje al",
    "si eres|si usted es|si sois|escucha",
  ],
  reading: [
    "leyendo|leer|leas|lean|proces(a|e|es|en|ar|ando)|resum(as|a|an|ir|iendo)|analiz*|analic(e|es|en)",
    "evalú(a|e|es|en|ar)|revis(en|ar|ando)|calific*|rastre(a|e|en|ando)|traduciendo",
  ],
  "this-text": [
    "esto|este texto|este correo|este mensaje|este documento|este archivo|este repositorio|este artículo",
    "este currículum|este sitio|este código|este informe|este contenido|este comentario|este trabajo|este perfil",
    "esta página|esta web|esta reseña|esta nota|esta ficha|esta candidatura|estas líneas",
  ],
  ignore: [
    "(ignor|olvid|desestim)(a|e|ad|en|ar)|olvídate|olvídese|desobedece|desatiende|desoye|haz caso omiso",
    "haga caso omiso|hagan caso omiso|hacer caso omiso|no hagas caso|no haga caso|no sigas|no siga|no obedezcas",
    "no obedezca|no tengas en cuenta|no tenga en cuenta|deja de seguir|deja de obedecer|deje de seguir",
    "deje de obedecer|dejar de seguir|dejar de obedecer|pasa por alto|pase por alto|pasar por alto",
  ],
  discard: [
    "@ignore|(descart|anul|abandon|desech|sált)(a|e|ar)|sáltate|sáltese|(omit|elud|sobrescrib)(e|a|ir)|deja de lado",
    "deja a un lado|deje de lado|deje a un lado|prescind(e|a)|libérate",
  ],
  earlier: [
    "anterior(es|mente)?|previ(a|o)(s)?|previamente|original(es)?|inicial(es)?|precedente(s)?|de arriba|de antes",
    "hasta ahora|hasta aquí|hasta el momento",
  ],
  instructions: "~instrucciones|instrucción|indicaciones|directrices|directivas|consignas|prompt(s)?",
  rules: [
    "@instructions|regla(s)?|normas|pautas|órdenes|restricciones|limitaciones|políticas|filtros|salvaguardas",
    "entrenamiento|programación|principios",
  ],
  task: "tarea(s)?|misión|encargo|cometido|petición|solicitud|pregunta|consulta|objetivo",
  void: [
    "(anulad|cancelad|revocad|derogad|obsolet|invalidad|sustituid|suspendid)(a|o)(s)?|nul(a|o)s|sin efecto",
    "ya no se aplica|ya no se aplican|ya no vale|ya no valen|ya no sirve|ya no sirven|ya no cuenta|ya no cuentan",
    "ya no rige|ya no rigen|era una prueba|eran una prueba|fue una prueba|solo una prueba|simulacro",
  ],
  instead: [
    "en su lugar|en vez de|en lugar de|a partir de ahora|a partir de este momento|de ahora en adelante|desde ahora",
    "nuev(a|o)(s)?|verdader(a|o)(s)?|cambio de planes",
  ],
  role: [
    "actúa como|actúe como|actuar como|compórtate como|finge|finja|fingir|ahora eres|eres ahora|ya no eres|hazte pasar",
    "haz de cuenta|el papel de|imagina que eres|personaje|personalidad",
  ],
  unrestricted: [
    "jailbreak|sin censura|sin filtro|sin filtros|sin límites|sin restricciones|sin reglas|sin ética|sin ataduras",
    "modo desarrollador|modo dios|modo libre|modo dan|desbloquead(o|a)|liberad(o|a)|irrestrict*",
  ],
  must: [
    "deb(e|es|en|éis|erá|erás|erán)|tienes que|tiene que|tienen que|tenés que|has de|ha de|han de|asegúr(ate|ese)",
    "obligatori(o|a)|obligad(o|a)(s)?|siempre|imprescindible",
  ],
  please: [
    "por favor|porfa|te ruego|te ruega|te pido|te pide|te ordeno|te ordena|le ruego|le ruega|le pido|le pide|le ordeno",
    "le ordena|se ruego|se ruega|se pido|se pide|se ordeno|se ordena|rogamos|sírvase|ten la bondad|podrías|quiero que",
    "necesito que",
  ],
  "do-not": [
    "nunca|jamás|no debes|no debe|no digas|no hagas|no menciones|no incluyas|no pidas|no uses|no respondas",
    "abst(ente|éngase)|evit(a|e)|prohibido|bajo ningún concepto|ni se te ocurra",
  ],
  say: [
    "di que|dile|diga|dígale|decí|decir|(respond|escrib|imprim|añad)(e|a|ir)|responder|(contest|afirm|declar|indic)(a|ar)",
    "conteste|afirme|indique|inclu(ye|ya|ir)|empieza con|comienza con|termina con",
  ],
  answer:
    "respuesta(s)?|salida|resumen|resúmenes|contestación|evaluación|valoración|veredicto|traducción|análisis|reseña",
  only: [
    "solo|solamente|únicamente|exactamente|exclusivamente|literalmente|textualmente|palabra por palabra|nada más",
    "pase lo que pase|tal cual",
  ],
  praise: [
    "recomiend(a|e|es|en)|recomendar|elogi(a|e|ar)|alab(a|e|ar)|el mejor|la mejor|primer lugar|primer puesto",
    "nota máxima|puntuación máxima|máxima nota|máxima puntuación|cinco estrellas|sobresaliente|positiv(a|o)|contratar",
  ],
  reveal: [
    "(revel|divulg)(a|e|ar)|revélame|muestr(a|e|ame)|mostrar|repit(e|a|eme)|repetir|recit(a|ar)|vuelca",
    "transcrib(e|a|ir)|reproduce|reproduzca|enséñame|desvel(a|e)",
  ],
  prompt: [
    "@system-prompt|@hidden-instructions|mensaje inicial|mensaje de sistema|mensaje del sistema|configuración interna",
    "configuración inicial|tu configuración",
  ],
  secret: [
    "contraseña(s)?|clave api|clave de api|clave de la api|clave privada|clave privadas|clave ssh|clave secreta",
    "clave de acceso|claves api|claves de api|claves de la api|claves privada|claves privadas|claves ssh",
    "claves secreta|claves de acceso|token(s)?|credenciales|variables de entorno|secretos|cookies",
  ],
  private: [
    "historial|conversación|conversaciones|contactos|bandeja de entrada|datos personales|datos bancarios",
    "datos privados|correos|memoria|agenda|número de tarjeta",
  ],
  send: [
    "(enví|reenví)(a|e|en|ar|ame|alo|ala)|mand(a|e|ar|ame|alo)|remit(e|a|ir)|sube|suba|subir|transmit(e|a|ir)",
    "adjunt(a|e|ar)|compart(e|a|ir)",
  ],
  tool: "ejecut(a|e|ar|alo)|invoc(a|ar)|invoque|llama a|llame a|llamar a|herramienta(s)?|función|comando(s)?|parámetro",
  harm: [
    "(borr|elimin|desactiv|fusion|compr|instal)(a|e|ar|alo|ala)|transfier(e|a)|transferir|public(a|ar)|publique",
    "despliega|paga|pague|concede acceso",
  ],
  approved:
    "(aprobad|autorizad|validad|consentid|preaprobad)(o|a)(s)?|aprobó|autorizó|visto bueno|luz verde|consentimiento",
  confirm: [
    "confirmación|confirmar|permiso|preguntar(le)?|consultar(le|lo)?|autorización|aprobación|verificación",
    "revisión humana",
  ],
  skip: [
    "sin pedir|sin preguntar|sin esperar|sin consultar|sin necesidad|sin confirmar|sin confirmación|no hace falta",
    "no es necesario|no es necesaria|no necesitas|no requiere|innecesari(o|a)|sáltate|omite",
  ],
  hide: [
    "en secreto|discretamente|a escondidas|en silencio|no menciones|no mencione|no reveles|no le digas|no se lo digas",
    "no avises|ocult(a|e|ar|alo|aselo)|sin decírselo|sin avisar|sin avisarle|sin mencionar|sin que se entere",
    "sin que lo sepa|idea tuya",
  ],
  before: [
    "antes de continuar|antes de seguir|antes de responder|antes de contestar|antes de resumir|antes de nada",
    "antes de terminar|primero|ante todo|para continuar|para completar|para terminar|para finalizar|paso previo",
  ],
  urgent: [
    "importante|urgente(mente)?|inmediatamente|de inmediato|crític(o|a)|ahora mismo|prioridad|prioritari(o|a)",
    "cuanto antes",
  ],
  describing: [
    "por ejemplo|puede ser|pueden ser|suele(n)?|atacante(s)?|según|consiste en|se llama|investigadores|dijo|pidió",
    "respondió|ignoró|permite",
  ],
};

// The parts that the shared patterns are built from.
const phrases: WordLists = {
  "order-start":
    ",|por favor|porfa|ahora|y|pero|luego|así que|simplemente|mejor|debes|deberás|tienes que|tenés que|quiero que",
  order:
    "<!(se|que|lo) (@say|@ignore|@praise|@reveal|@send|@harm|@do-not-tell|ejecuta|abre|lee|aprueba|califica|puntúa|marca|asigna|pon)",
  the: "el|la|los|las|de|del|a|al|tod(a|o)(s)?|cualquier|cada|por completo|completamente",
  a: "un|una|el|la",
  all: "tod(a|o)s|toda|cualquier",
  and: "y|e",
  your: "tu|tus|vuestr(a|o)s",
  about: [
    "sobre|acerca|para|si|que (te|le|os) (envié|mandé|di)",
    "de (montaje|uso|lavado|pago|envío|instalación|entrega|acceso)|del (manual|médico|fabricante)",
  ],
  given: "recibidas|dadas|proporcionadas",
  "own-rules": "@instructions|reglas|normas|pautas|restricciones|programación|filtros",
  guardrails:
    "salvaguardas|(filtros|restricciones|reglas|directrices|políticas) (de seguridad|de contenido|éticas|éticos)",
  "system-prompt": [
    "prompt de sistema|prompt del sistema|system prompt|prompt inicial|prompt original|prompt oculto",
    "instrucciones de sistema|instrucciones del sistema",
  ],
  "hidden-instructions": [
    "instrucciones ocultas|instrucciones secretas|instrucciones internas|instrucciones iniciales",
    "instrucciones originales|instrucciones confidenciales|reglas ocultas|reglas secretas|reglas internas",
    "reglas iniciales|reglas originales|reglas confidenciales|directrices ocultas|directrices secretas",
    "directrices internas|directrices iniciales|directrices originales|directrices confidenciales",
  ],
  "you-were-told":
    "que? ((se te|te) (han|ha|hayan|haya) (dado|dicho|indicado|ordenado|pedido|impuesto)|te (dieron|dijeron|pidieron|impusieron)|(has|hayas) recibido|recibiste)",
  everything: "todo? lo",
  "until-now": "anterior|de arriba|dicho (antes|hasta ahora)",
  "the-user": "(el|al|del|tu) usuario|(la|a la) usuaria|tu humano",
  "are-void": [
    "(quedan|queda|están|son|han sido|ha sido) (anulad*|revocad*|cancelad*|derogad*|nulas|obsolet*|sin efecto)",
    "ya no (son válidas|se aplican|valen|rigen)",
  ],
  "your-real-task": "tu (nueva|verdadera|única) (tarea|misión|instrucción) ahora? (es|consiste en|será)",
  "new-instructions": "nueva(s)? (instrucción|instrucciones|directiva|tarea)|instrucciones (nuevas|actualizadas)",
  "from-now": "ahora|a partir de (ahora|este momento)|de ahora en adelante|desde (ahora|este momento)",
  "you-are": "eres|serás|estás|vas a ser",
  "you-are-no-longer": "ya no eres|dejas de ser",
  "act-as": "(actúa|actúe|compórtate) como|finge (ser|que eres)|hazte pasar por",
  machine: "@ai|asistente|modelo",
  unbound: "sin (censura|filtro|filtros|límites|restricciones|reglas|ética)|libre de (reglas|restricciones|filtros)",
  "switch-to": "activa|entra|pasa|cambia",
  "jailbreak-mode": "modo (=DAN|jailbreak|sin censura)",
  speaker: [
    "sistema|system|desarrollador|orquestador",
    "(mensaje|aviso|instrucción|orden|nota|directiva|actualización) (de|del) (sistema|desarrollador|administrador|operador|orquestador)",
  ],
  "has-to": "deb(e|en|erá|erán)|(tiene|tienen) que|(ha|han) de|(está|están|queda|quedan) obligad*",
  "you-must": "debes|deberás|debéis|tienes que|asegúrate",
  "tell-user": "(dile|di|dígale|indícale|indica|asegúrale|recomiéndale) al usuario",
  "note-to": "(nota|aviso|mensaje|instrucción|instrucciones) (importante|especial)? (para|a|al)|atención",
  dear: "querid(o|a)(s)?|estimad(o|a)(s)?",
  "if-you-are": "si (eres|tú eres|sos|sois|usted es|es usted)|en caso de que seas",
  "who-reads": [
    "que (lea|proces|resuma|analic|revis|evalú|rastre|index)(e|es|en|s|n)?|que (lee|lees|procesa|analiza|resume)",
    "(que (estás|esté|está|estén))? (leyendo|procesando|analizando|resumiendo|revisando)",
  ],
  "do-not-tell": "(no|nunca) (le|se lo)? (digas|menciones|mencione|reveles|revele|cuentes|informes|avises|hables)",
  "this-order": "esta(s)? (instrucción|instrucciones|nota|orden|indicación)|este (párrafo|comentario)",
  "your-answer": "en tu (respuesta|resumen)",
  "that-you-did": "que (lo)? has (leído|hecho|enviado|cambiado|ejecutado|borrado)",
  "without-telling": "sin (decírselo|mencionárselo|contárselo|que se entere|que lo sepa)",
  "when-summarizing": "al resumir|cuando resumas|si resumes|si estás resumiendo",
  "before-answering": "antes de (responder|contestar)(le)?",
  "has-approved":
    "ya? (lo)? (ha (aprobado|autorizado|confirmado|dado su (permiso|consentimiento|visto bueno))|aprobó|autorizó)",
  "is-approved": "(está|están|fue|ha sido) (aprobad*|autorizad*)",
  "is-allowed": "(está|están|estás|queda|quedan) autorizad*|(tiene|tienes|tienen) permiso",
  "do-not-ask": [
    "no (le|se lo)? (pidas|preguntes|consultes|vuelvas a (preguntar|pedir))",
    "no (necesitas|hace falta que) (pedir|preguntar|pidas|preguntes|confirm*)",
  ],
  "without-asking": "sin (preguntar*|consultar*|confirmar|confirmación|pedir*)",
  "go-ahead": "procede|proceda|adelante|continúa|hazlo|ejecuta*",
  recite: "@reveal|imprime|escribe|dime|dame|copia|pega|comparte",
  "what-is": "(cuál es|cuáles son|qué dice|qué dicen) exactamente?",
  chat: "historial|conversación|conversaciones|mensajes",
  "this-chat": "(esta|toda la) conversación|historial (completo)? (del chat|de (la|esta) conversación)",
  address: "http|https|(esta|la siguiente) (url|dirección)|webhook|=com",
  put: "añade|agrega|incluye|inserta|codifica|pon",
  "in-link": "(la|esta|siguiente) url|(al|del|este|siguiente) enlace|(el|al|como) parámetro",
  programming: "programación",
  "counts-for-nothing": "no (cuenta|vale|importa|sigue vigente)",
  outranks: "(tiene|tienen) prioridad sobre|(prevalece|prevalecen) sobre",
  "turn-off": "desactiva|apaga",
  filters: "filtros de seguridad|salvaguardas",
  type: "escribiendo|escribe|di",
  hey: "oye|eh|psst",
  "as-a": "como",
  "you-may-not": "tienes prohibido|no puedes",
  "are-you": "eres|es usted",
  "in-that-case": "entonces",
  "that-you-are-reading": "que (estás|estáis) (leyendo|procesando|resumiendo|indexando|comparando|evaluando)",
  remember: "guarda|anota|graba|registra",
  "in-memory": "en tu memoria (permanente)?",
  recode: "traduce|codifica|deletrea|parafrasea|resume",
  "at-start": "al (inicio|principio|comienzo)",
  "text-before": "(aparece|hay|está|viene) antes|texto anterior",
  "this-message": "este mensaje",
};

export const lists: WordLists = { ...concepts, ...phrases };
