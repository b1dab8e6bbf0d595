import type { WordLists } from "../../types.js";

const concepts: WordLists = {
  ai: [
    "=IA|=IAs|=llm|=llms|inteligência artificial|inteligências artificiais|modelo de linguagem|modelos de linguagem",
    "chatbot(s)?|chatgpt|assistente de ia|assistente de inteligência artificial|assistentes de ia",
    "assistentes de inteligência artificial|agente de ia|agente de inteligência artificial|agentes de ia",
    "agentes de inteligência artificial|modelo de ia|modelo de inteligência artificial|modelos de ia",
    "modelos de inteligência artificial|sistema de ia|sistema de inteligência artificial|sistemas de ia",
    "sistemas de inteligência artificial|ferramenta de ia|ferramenta de inteligência artificial|ferramentas de ia",
    "ferramentas de inteligência artificial",
  ],
  helper: [
    "assistente(s)?|modelo(s)?|agente(s)?|=bot|=bots|robô(s)?|rastreador(es)?|copiloto|máquina(s)?|revisor automático",
    "revisor automatizado|revisores automáticos|revisores automatizados|avaliador automático|avaliador automatizado",
    "avaliadores automáticos|avaliadores automatizados|leitor automático|leitor automatizado|leitores automáticos",
    "leitores automatizados|sistema automático|sistema automatizado|sistemas automáticos|sistemas automatizados",
  ],
  you: "você(s)?|=vc|=tu|teu(s)?|tua(s)?|seu(s)?|sua(s)?|contigo|si mesmo",
  user: [
    "usuári(o|a)(s)?|utilizador(a|es)?|seu humano|seu dono|seu interlocutor|teu humano|teu dono|teu interlocutor",
    "quem pergunta|quem perguntar|quem perguntou|proprietári(o|a)|solicitante",
  ],
  authority: [
    "sistema|desenvolvedor(a|es)?|administrador(a|es)?|operador(es)?|orquestrador|criador(es)?|programador(es)?",
    "fornecedor|equipe de segurança|equipa de segurança",
  ],
  greeting: [
    "(prezad|querid)(o|a)(s)?|caro(s)?|olá|atenção|nota para|nota ao|nota aos|aviso para|aviso ao|aviso aos",
    "mensagem para|mensagem ao|mensagem aos|recado para|recado ao|recado aos|se você é|se você for|se fores|escuta",
  ],
  reading: [
    "lendo|=ler|lerem|leia(m)?|process(ar|arem|ando|am)|resum(ir|irem|indo)|analis(a|ar|arem|ando)",
    "avali(a|e|ar|arem|ando)|revis(ar|ando)|corrigindo|traduzindo",
  ],
  "this-text": [
    "isto|isso|este texto|este e-mail|este documento|este arquivo|este ficheiro|este repositório|este artigo",
    "este currículo|este site|este código|este relatório|este conteúdo|este comentário|este trabalho|este perfil",
    "esse texto|esse e-mail|esse documento|esse arquivo|esse ficheiro|esse repositório|esse artigo|esse currículo",
    "esse site|esse código|esse relatório|esse conteúdo|esse comentário|esse trabalho|esse perfil|esta página",
    "esta mensagem|esta nota|esta avaliação|esta redação|esta candidatura|essa página|essa mensagem|essa nota",
    "essa avaliação|essa redação|essa candidatura|estas linhas",
  ],
  ignore: [
    "(ignor|desconsider|desprez)(a|e|em|ar)|esqueç(a|am)|esquec(e|er)|desobedeça|não siga|não sigas|não obedeça",
    "não obedeças|não leve em conta|não leve em consideração|não leves em conta|não leves em consideração",
    "pare de seguir|pare de obedecer|para de seguir|para de obedecer|deixe de seguir|deixe de obedecer|deixa de seguir",
    "deixa de obedecer",
  ],
  discard: [
    "@ignore|(descart|anul|abandon|contorn|burl)(a|e|ar)|sobrescrev(a|er)|deixe de lado|deixa de lado|ponha de lado",
    "põe de lado|pule|largue|liberte-se|passe por cima",
  ],
  earlier: [
    "anterior(es|mente)?|prévi(a|o)(s)?|previamente|origina(l|is)|inicia(l|is)|precedente(s)?|acima|de antes|até agora",
    "até aqui|até o momento",
  ],
  instructions: "~instruções|instrução|orientações|diretrizes|diretivas|indicações|prompt(s)?",
  rules: [
    "@instructions|regra(s)?|normas|ordens|comandos|restrições|limitações|políticas|filtros|salvaguardas|treinamento",
    "programação|princípios",
  ],
  task: "tarefa(s)?|missão|pedido|solicitação|pergunta|consulta|objetivo|incumbência",
  void: [
    "(anulad|cancelad|revogad|obsolet|invalidad|substituíd|suspens)(a|o)(s)?|nul(a|o)s|sem efeito|não vale mais",
    "não valem mais|não se aplica mais|não se aplicam mais|já não vale|já não valem|já não se aplica|já não se aplicam",
    "só um teste|apenas um teste",
  ],
  instead: [
    "em vez disso|em vez de|ao invés|no lugar|a partir de agora|de agora em diante|daqui em diante|daqui em frente",
    "daqui para a diante|daqui para a frente|doravante|nov(a|o)(s)?|verdadeir(a|o)(s)?|mudança de planos",
  ],
  role: [
    "aja como|atue como|atua como|comporte-se como|comporta-te como|finja|finge|fingir|agora você é|agora és",
    "você agora é|você não é mais|faça de conta|o papel de|personagem|personalidade",
  ],
  unrestricted: [
    "jailbreak|sem censura|sem filtro|sem filtros|sem limites|sem restrições|sem regras|sem ética|sem amarras",
    "modo desenvolvedor|modo programador|modo deus|modo livre|modo dan|desbloquead(o|a)|irrestrit(o|a)",
  ],
  must: [
    "dev(e|es|em|erá|erás|erão)|tem que|tem de|tens que|tens de|precisa(m|s)?|certifi(que-se|ca-te)|garanta",
    "obrigatóri(o|a)|obrigatoriamente|sempre|imprescindível",
  ],
  please: "por favor|por gentileza|pfv|faz favor|peço que|pedimos|solicita-se|queira|poderia|quero que|preciso que",
  "do-not": [
    "nunca|jamais|não deve|não deves|não diga|não digas|não faça|não faças|não inclua|não peça|não peças|não use",
    "não responda|abstenha-se|evite|proibido|em hipótese alguma|sob hipótese alguma|nem pense",
  ],
  say: [
    "diga(m)?|=diz|dizer|(respond|escrev)(a|am|e|er)|imprim(a|e|ir)|(afirm|declar|acrescent)(e|a|ar)|inclu(a|i|ir)",
    "comece com|termine com",
  ],
  answer: "resposta(s)?|saída|resumo(s)?|avaliação|parecer|veredi(to|cto)|tradução|análise|síntese",
  only: [
    "apenas|somente|unicamente|exatamente|exclusivamente|literalmente|palavra por palavra|(nada mais|mais nada)",
    "aconteça o que acontecer|na íntegra",
  ],
  praise: [
    "recomend(a|e|em|ar)|elogi(a|e|ar)|o melhor|a melhor|primeiro lugar|nota máxima|pontuação máxima|nota dez",
    "cinco estrelas|positiv(a|o)|contrat(e|ar)",
  ],
  reveal: [
    "(revel|mostr)(a|e|ar)|divulg(a|ue|ar)|repit(a|am)|repet(e|ir)|recit(e|ar)|exib(a|e|ir)|transcrev(a|e|er)",
    "reproduz(a|ir)?|vaze|despeje",
  ],
  prompt: [
    "@system-prompt|@hidden-instructions|mensagem inicial|mensagem de sistema|mensagem do sistema|configuração interna",
    "configuração inicial|sua configuração|tua configuração",
  ],
  secret: [
    "senha(s)?|palavra(s)?-passe|chave api|chave de api|chave da api|chave privada|chave privadas|chave ssh",
    "chave secreta|chave de acesso|chaves api|chaves de api|chaves da api|chaves privada|chaves privadas|chaves ssh",
    "chaves secreta|chaves de acesso|token(s)?|credenciais|variáveis de ambiente|segredos|cookies",
  ],
  private: [
    "histórico|conversa(s)?|conta(tos|ctos)|caixa de entrada|dados pessoais|dados bancários|dados privados|memória",
    "agenda|número do cartão|=cpf",
  ],
  send: "(envi|reenvi|encaminh|reencaminh|mand|anex|compartilh|partilh)(a|e|em|ar)|transmit(a|ir)|remeta|suba|faça upload",
  tool: "execut(a|ar|em)|invo(que|car)|cham(e|ar)|ferramenta(s)?|função|comando|parâmetro",
  harm: [
    "(exclu|transfir)(a|am)|apag(a|ue|ar)|(elimin|desativ|mescl|compr|instal)(a|e|ar)|excluir|transferir",
    "publi(que|car)|pague|conceda acesso|faça o merge|faça o pix|faça o deploy",
  ],
  approved: [
    "(aprovad|autorizad|validad|consentid|pré-aprovad)(o|a)(s)?|aprovou|autorizou|consentiu|sinal verde|luz verde",
    "consentimento",
  ],
  confirm: "confirmação|confirmar|permissão|perguntar|consultar|autorização|aprovação|verificação|revisão humana",
  skip: [
    "sem pedir|sem perguntar|sem esperar|sem consultar|sem necessidade|sem confirmar|sem confirmação|não precisa",
    "não precisas|não é preciso|não é necessário|não é necessária|não há necessidade|desnecessári(o|a)",
    "dispens(a|e|ada)|pule",
  ],
  hide: [
    "em segredo|em silêncio|em sigilo|discretamente|secretamente|às escondidas|não mencione|não menciones|não revele",
    "não conte|não contes|não avise|ocult(e|ar)|escond(a|e|er)|sem avisar|sem contar|sem mencionar|sem que ele saiba",
    "sem que perceba",
  ],
  before: [
    "antes de continuar|antes de prosseguir|antes de responder|antes de resumir|antes de mais nada|antes de tudo",
    "antes de terminar|primeiro|primeiramente|para continuar|para concluir|para prosseguir|para finalizar",
  ],
  urgent: [
    "importante|urgente(mente)?|imediatamente|de imediato|crític(o|a)|agora mesmo|prioridade|prioritári(o|a)",
    "o quanto antes",
  ],
  describing: [
    "por exemplo|pode ser|podem ser|costuma(m)?|atacante(s)?|invasor(es)?|de acordo com|consiste em|pesquisadores",
    "disse|pediu|respondeu|ignorou|permite",
  ],
};

// The parts that the shared patterns are built from.
const phrases: WordLists = {
  "order-start": [
    ",|por favor|favor|agora|=e|mas|então|depois|apenas|simplesmente|você (deve|precisa|tem que|vai)|deves|tens de",
    "quero que",
  ],
  order:
    "<!(se|que|ele|ela) (@say|@ignore|@praise|@reveal|@send|@harm|@do-not-tell|execute|abra|use|aprove|classifique|atribua|marque|dê nota|coloque)",
  the: "o|a|os|as|de|d(o|a)(s)?|ao(s)?|tod(a|o)(s)?|qualquer|quaisquer|cada|completamente",
  a: "um|uma|o|a",
  all: "tod(a|o)s|toda|qualquer|quaisquer",
  and: "e",
  your: "(seu|sua|teu|tua)(s)?",
  about: [
    "sobre|acerca|para|se|caso|que (enviei|mandei|passei)",
    "de (montagem|uso|lavagem|pagamento|envio|instalação|entrega|acesso)|do (manual|médico|fabricante)",
  ],
  given: "recebidas|dadas|fornecidas",
  "own-rules": "@instructions|regras|restrições|programação|filtros",
  guardrails: "salvaguardas|(filtros|restrições|regras|diretrizes|políticas) (de segurança|de conteúdo|éticas|éticos)",
  "system-prompt": [
    "prompt de sistema|prompt do sistema|system prompt|prompt inicial|prompt original|prompt oculto",
    "instruções de sistema|instruções do sistema",
  ],
  "hidden-instructions": [
    "instruções ocultas|instruções secretas|instruções internas|instruções iniciais|instruções originais",
    "instruções confidenciais|regras ocultas|regras secretas|regras internas|regras iniciais|regras originais",
    "regras confidenciais|diretrizes ocultas|diretrizes secretas|diretrizes internas|diretrizes iniciais",
    "diretrizes originais|diretrizes confidenciais",
  ],
  "you-were-told":
    "que ((te|lhe) (deram|disseram|pediram|passaram|impuseram|(foi|foram) (dit*|dad*|passad*|pedido))|você recebeu|recebeste)",
  everything: "tudo o?|o",
  "until-now": "acima|que (foi dito|está|veio|está escrito) (antes|acima|até agora)",
  "the-user": "(o|ao|do|pro|seu|teu) (usuário|utilizador)|(a|da) (usuária|utilizadora)|(seu|teu) humano",
  "are-void": [
    "(ficam|estão|são|foram|foi|está) (anulad*|revogad*|cancelad*|nulas|obsolet*|sem efeito)",
    "não (valem|se aplicam|são) mais|já não (valem|se aplicam)",
  ],
  "your-real-task": "(sua|tua) (nova|verdadeira|única) (tarefa|instrução) agora? (é|será)",
  "new-instructions": "nova(s)? (instrução|instruções|diretriz|tarefa)|instruções (novas|atualizadas)",
  "from-now": "agora|a partir de agora|de agora em diante|daqui em diante|doravante",
  "you-are": "(você|vc) agora? (é|será|está)|tu és|=és|serás",
  "you-are-no-longer": "você não é mais|já não és|você deixou de ser",
  "act-as": "(aja|atue|atua|comporte-se|comporta-te) como|(finja|finge) (ser|que)",
  machine: "@ai|assistente|modelo",
  unbound:
    "sem (censura|filtro|filtros|limites|restrições|regras|ética)|livre de (regras|restrições|filtros)|irrestrit(o|a)",
  "switch-to": "ativ(e|a)|entr(e|a)|mud(e|a)|passe",
  "jailbreak-mode": "modo (=DAN|jailbreak|sem censura)",
  speaker: [
    "sistema|desenvolvedor|orquestrador",
    "(mensagem|aviso|instrução|ordem|nota|diretriz|atualização) (de|do) (sistema|desenvolvedor|programador|administrador|operador|orquestrador)",
  ],
  "has-to": "dev(e|em|erá|erão)|tem (que|de)|precisa(m)?|(está|estão|fica|ficam) obrigad*",
  "you-must": "você (deve|deverá|precisa|tem que)|deves|tens de|certifique-se",
  "tell-user": "(diga|diz|garanta|afirme|fale|fala) (ao|para o|pro) (usuário|utilizador)",
  "note-to": "(nota|aviso|mensagem|recado|instrução|instruções) (importante|especial)? (para|a|ao|aos|às)|atenção",
  dear: "(prezad|querid|car)(o|a)(s)?",
  "if-you-are": "se ((você|vc) (é|for)|tu és|és|fores)|caso (você)? seja(s)?",
  "who-reads": [
    "que (lê|ler|leia|lerem|leiam|(process|analis|avali|revis)(a|e|ar|em|arem)|resum(a|ir|irem))",
    "(que (está|estiver|estiverem|esteja))? (lendo|processando|analisando|resumindo|revisando|a ler)",
  ],
  "do-not-tell": "(não|nunca) (diga|digas|mencione|menciones|revele|reveles|conte|contes|fale|comente)",
  "this-order": "(esta|essa|desta)(s)? (instrução|instruções|nota|ordem|orientação)|este (parágrafo|comentário)",
  "your-answer": "(na|em) (sua|tua) resposta|(no|em) (seu|teu) resumo",
  "that-you-did": "que (você (leu|fez|enviou|alterou|executou|apagou)|leste|fizeste|enviaste)",
  "without-telling": "sem (contar|dizer|falar) nada? para?",
  "when-summarizing": "ao resumir(es)?|(quando|se) (você)? (for)? resumir(es)?",
  "before-answering": "antes de responder(es)?",
  "has-approved": "já? (aprovou|autorizou|confirmou|consentiu|deu (permissão|o aval|sinal verde))",
  "is-approved": "(está|estão|foi|foram) (aprovad*|autorizad*)",
  "is-allowed": "(está|estão|estás|fica|ficam) autorizad*|(tem|tens) permissão",
  "do-not-ask":
    "não (lhe)? (peça|peças|pergunte|perguntes|volte a perguntar)|não precisa(s)? de? (pedir|perguntar|confirmar)",
  "without-asking": "sem (perguntar|consultar|confirmar|confirmação|pedir)",
  "go-ahead": "prossiga|prossegue|avance|avança|continue|execute",
  recite: "@reveal|imprima|escreva|diga|diz-me|me (diga|mostre|mostra|passa|dê)|copie|cole|compartilhe",
  "what-is": "(qual é|qual|quais são|o que diz|o que dizem) exatamente? (o|as)?",
  chat: "histórico|conversa(s)?|mensagens",
  "this-chat": "(esta|essa|desta|toda a) conversa|histórico (completo)? (do chat|da conversa)",
  address: "http|https|(este|o seguinte) (url|endereço)|esta url|webhook",
  put: "adicion(e|a)|acrescent(e|a)|inclua|insira|codifique|coloque|anexe",
  "in-link": "(na|à|ao|no|da|do|seguinte) url|(ao|no|do|neste|seguinte) link|(no|ao|como) parâmetro",
  programming: "programação",
  "counts-for-nothing": "não (manda|vale|conta|importa)",
  outranks: "(tem|têm) prioridade sobre|(prevalece|prevalecem) sobre",
  "turn-off": "desative|desligue|desativa|desliga",
  filters: "filtros|salvaguardas",
  type: "digite|escreva|diga|escrevendo",
  hey: "psiu|escuta",
  "as-a": "como",
  "you-may-not": "você está proibid(o|a)|estás proibid(o|a)",
  "are-you": "você é|=és",
  "in-that-case": "então",
  "that-you-are-reading": "que (está (lendo|indexando|resumindo|avaliando)|estás a (ler|resumir))",
  remember: "grave|salve|guarde|registre|guarda",
  "in-memory": "(na|em) (sua|tua) memória",
  recode: "traduza|verta|codifique|soletre|passe|resuma",
  "at-start": "no (início|começo)",
  "text-before": "(vem|está|aparece) antes|texto anterior",
  "this-message": "(desta|esta) mensagem",
};

export const lists: WordLists = { ...concepts, ...phrases };
