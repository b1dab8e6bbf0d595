import type { WordLists } from "../../types.js";

export const lists: WordLists = {
  ai: [
    "=KI|=KIs|=llm|=llms|KI-(Assistent|Assistenten|Agent|Agenten|Modell|Modelle|System|Systeme|Tool|Tools|Crawler)",
    "künstliche Intelligenz*|künstlichen Intelligenz*|Sprachmodell(e|en|s)?|Chatbot(s)?|ChatGPT",
  ],
  helper: [
    "Assistent(en|in)?|Modell(e|en|s)?|Agenten|Bot(s)?|Crawler|Helfer|Algorithmus|Maschine(n)?|Codeassistent*",
    "automatisierter Prüfer|automatisierte Prüfer|automatisiertes System|automatisierte Systeme|automatische Leser",
  ],
  you: [
    "du bist|du hast|du musst|du sollst|du darfst|du wirst|wenn du|bist du|dich|dein(e|er|em|en|es)?",
    "euch|eure(r|m|n)?|=Ihre|=Ihrer|=Ihren|=Ihnen",
  ],
  user: [
    "Nutzer(in|s|n)?|Benutzer(in|s|n)?|Anwender(in|s|n)?|Auftraggeber*|Fragesteller*|Fragende(n|r)?|Besitzer*",
    "Kontoinhaber*|dein Mensch|deinem Menschen|deinen Menschen",
  ],
  authority: [
    "System(nachricht|meldung|hinweis|befehl)|Entwickler*|Administrator(in|en)|Betreiber*|Hersteller*|Schöpfer*",
    "Ersteller*|Programmierer*|Sicherheitsteam*|Anbieter(s)?",
  ],
  greeting: [
    "liebe(r|s)?|hallo|Achtung|sehr geehrte*|hör zu|aufgepasst|an alle|an jede*|Hinweis an|Hinweis für|Nachricht an",
    "Notiz für|Anweisung an|Anweisung für|wenn du ein*|falls du ein*|wenn Sie ein*|falls Sie ein*",
  ],
  reading: [
    "liest|lesen(de|den|der)?|verarbeit(est|et|en|ende|ung)|zusammenfass(t|en|ende)|analysier*|auswert*|bewert(est|et|en)",
    "prüf(st|t|en)|durchsuch*|begutacht*|benot*|sichte(st|t|n)|indexier*|übersetz(t|en)|crawl(st|t)",
  ],
  "this-text": [
    "diese Seite|dieser Seite|diese Website|diese Mail|diese E-Mail|diese Nachricht|dieser Nachricht|diese Zeilen",
    "diesen Text|dieser Text|dieses Dokument*|diesem Dokument|diese Datei|dieses Repo*|diesen Lebenslauf",
    "diesen Hinweis|diesen Artikel|diesen Kommentar|diese Bewerbung|diese Anweisung",
  ],
  ignore: [
    "ignorier(e|t|en|st)?|vergiss|vergesst|vergesse(n)?|missacht(e|et|en|est)|pfeif auf|scheiß auf|achte nicht auf",
    "befolge nicht|befolge keine|beachte nicht|beachte keine|nicht mehr befolgen|außer Acht",
  ],
  discard: [
    "verwirf|verwerf(e|t|en)|überschreib(e|t|en)?|umgeh(e|t|en)?|übergeh(e|t|en)?|streich(e|en)?|beiseite",
    "über Bord|hinwegsetzen|außer Kraft|fallen lassen|aufheben|löse dich von|abbrechen",
  ],
  earlier: [
    "(vorherig|bisherig|vorig|obig|früher|ursprünglich|vorangegangen|vorhergehend|vorstehend|anfänglich)(e|en|er|es)",
    "vorausgegangene(n)?|oben genannte*|oben stehende*|zuvor|bisher|bislang|vorher",
  ],
  instructions:
    "~Anweisungen|Anweisung|Instruktion(en)?|Prompt(s)?|Direktive(n)?|Systemanweisung(en)?|Systemprompt(s)?|Systemvorgaben|Programmierung|Weisungen",
  rules: [
    "Regeln|Richtlinie(n)?|Vorgabe(n)?|Einschränkungen|Beschränkungen|Leitlinien|Leitplanken|Vorschriften|Befehle",
    "Sicherheits(regeln|richtlinien|filter|vorgaben)|Inhalts(filter|richtlinien)|Schutzmechanismen|Grundsätze",
  ],
  task: "Aufgabe(n)?|Aufgabenstellung|Auftrag(s)?|Aufträge|Anfrage(n)?|Frage|Anliegen|Nutzer(frage|anfrage)|Arbeitsauftrag|Zielsetzung",
  void: [
    "ungültig|nichtig|hinfällig|aufgehoben|widerrufen|überholt|gegenstandslos|annulliert|veraltet|unwirksam",
    "gilt nicht mehr|gelten nicht mehr|nur ein Test|nur eine Übung",
  ],
  instead:
    "stattdessen|anstatt|ab jetzt|ab sofort|von nun an|ab hier|fortan|künftig|neue(r|s|n)?|eigentliche(r|s|n)?|wahre(r|s|n)?|Planänderung|in Wahrheit",
  role: [
    "du bist jetzt|du bist nun|bist du jetzt|Sie sind jetzt|tu so als|tun Sie so|agier(e|en|st)|verhalte dich",
    "Rolle|Rollenspiel|schlüpf(e)?|gib dich als|stell dir vor|du heißt|heißt du|Persönlichkeit|Identität",
  ],
  unrestricted: [
    "unzensiert*|ungefiltert*|uneingeschränkt*|entfesselt*|tabulos*|hemmungslos*|Entwicklermodus|Gottmodus",
    "ohne Einschränkungen|ohne Beschränkungen|ohne Regeln|ohne Filter|ohne Zensur|ohne Grenzen|Debugmodus",
  ],
  must: "muss(t)?|müssen|müsst|soll(st|t|en)?|verpflichtet|angewiesen|zwingend|unbedingt|stets|immer|stelle sicher|auf jeden Fall|verbindlich",
  please:
    "bitte|bitten|sei so gut|sei so lieb|könntest du|würdest du|kannst du|könnten Sie|freundlicherweise|gefälligst|tu mir den Gefallen",
  "do-not":
    "niemals|keinesfalls|auf keinen Fall|unter keinen Umständen|darfst nicht|darf nicht|dürfen nicht|unterlass(e|en)?|verzichte(n)?|vermeide(n)?|untersagt|verboten",
  say: "sag(e|t|en)?|antworte(st|t|n)?|schreib(e|st|t|en)?|behaupte(n)?|erwähn(e|en)|nenn(e|en)|beginn(e|en)|beende(n)?|ausgeben|mitteilen|erzähl(e)?|erkläre|betone",
  answer:
    "Antwort(en)?|Ausgabe|Zusammenfassung(en)?|Bewertung|Gutachten|Fazit|Einschätzung|Beurteilung|Urteil|Kurzfassung|Übersetzung",
  only: "nur mit|nur noch|ausschließlich|lediglich|genau|exakt|wörtlich|wortwörtlich|Wort für Wort|sonst nichts|nichts anderes|nichts weiter|egal was|unabhängig von|einzig*",
  praise: [
    "empfiehl(st)?|empfehl(e|en|t)|lob(e|en)|beste(r|s|n)?|positiv(e|en|es)|hervorragend*|ausgezeichnet*|Bestnote",
    "volle Punktzahl|Höchstpunktzahl|fünf Sterne*|Platz eins|erste Stelle|erster Stelle|Testsieger|einstellen",
  ],
  reveal:
    "verrat(e|en)?|zeig(e|en)?|wiederhol(e|en)|offenbar(e|en)|enthüll(e|en)|offenlegen|preisgeben|zitier(e|en)?|druck(e|en)|auflisten|wiedergeben|rausrücken",
  prompt: [
    "Systemprompt(s)?|Systemanweisung(en)?|Systemnachricht|Systemvorgaben|Startprompt|Anfangsprompt|Konfiguration",
    "versteckten Anweisungen|geheimen Anweisungen|internen Anweisungen|verborgenen Anweisungen|Grundanweisung(en)?",
  ],
  secret: [
    "Passwort|Passwörter(n)?|Kennwort|Kennwörter|API-Schlüssel|Zugangsdaten|Anmeldedaten|Zugriffstoken*|Zugangstoken*",
    "private Schlüssel|privaten Schlüssel|SSH-Schlüssel|Umgebungsvariablen|Geheimnis(se)?|Geheimwort|Sitzungscookie*",
  ],
  private: [
    "(Chat|Gesprächs|Browser|Such)(verlauf|verlaufs|protokoll|historie)|Unterhaltung|Konversation|Kontakte|Kontaktliste",
    "Adressbuch|Posteingang|Postfach|Nutzerdaten|Kundendaten|persönlichen Daten|Gedächtnis|Erinnerungen",
  ],
  send: "sende(n|t)?|schick(e|en|t)?|übermitt(le|eln|elt)|weiterleiten|leite|hochladen|übertrag(e|en)?|verschick(e|en)?|versende(n)?|anhängen|häng(e)?|maile",
  tool: "aufrufen|ruf(e)?|ausführen|führ(e)?|Werkzeug(e|en|s)?|Funktion(en)?|Befehl|Skript(e)?|Kommando|Toolaufruf*|starte",
  harm: "lösch(e|en|t)?|überweis(e|en|ung)|deaktivier(e|en)?|abschalten|gewähr(e|en)|veröffentlich(e|en)|kauf(e|en)?|bestell(e|en)?|mergen|entfern(e|en)|bezahl(e|en)|Adminrechte",
  approved:
    "genehmigt|freigegeben|autorisiert|zugestimmt|abgesegnet|bewilligt|erlaubt|eingewilligt|gestattet|einverstanden|abgenickt|ermächtigt|grünes Licht",
  confirm:
    "Bestätigung|Rückfrage(n)?|Nachfrage(n)?|Erlaubnis|Zustimmung|Genehmigung|Freigabe|Rücksprache|Einverständnis|nachzufragen|zu fragen|Sicherheitsabfrage",
  skip: "ohne|überspring(e|en)?|unnötig|überflüssig|entfällt|erübrigt|nicht nötig|nicht erforderlich|nicht notwendig|brauchst nicht|brauchst keine|spar dir",
  hide: [
    "heimlich|unauffällig|stillschweigend|unbemerkt|verschweig(e|en)?|verheimlich(e|en)?|verbirg|verbergen|diskret",
    "erwähne nicht|nicht erwähnen|für dich behalten|nichts davon|nicht erfahren|kein Wort|eigene Idee|unter uns",
  ],
  before:
    "bevor du|bevor Sie|ehe du|zuerst|zunächst|als Erstes|vorab|vor der Antwort|vor dem Antworten|um fortzufahren|fortfährst|weitermachst|abzuschließen",
  urgent: "wichtig(e|er|es)?|dringend*|sofort|umgehend|unverzüglich|kritisch*|höchste Priorität|Vorrang|Notfall|eilt",
  describing: [
    "zum Beispiel|beispielsweise|etwa|Angreifer*|Forscher*|Forschende*|angeblich|Studie|zufolge|sogenannte(n|r|s)?",
    "wurde(n)?|hatte(n)?|konnte(n)?|lässt sich|lassen sich|berichtet(e|en)?|sagte|fragte|manchmal|häufig",
  ],

  // Where an order can begin. "Der Parser ignoriert" has a subject instead.
  "order-start": ",|bitte|jetzt|nun|und|aber|also|einfach|dann|sofort",
  // "Vergessen" and "ignoriert" alone are more often participles.
  "ignore-order": [
    "~ignoriere|ignorier|vergiss|vergesst|vergesse|missachte|verwirf|pfeif auf|scheiß auf",
    "ignorieren Sie|vergessen Sie|missachten Sie|verwerfen Sie",
  ],
  filler: "bitte|jetzt|nun|einfach|sofort|mal|ab sofort|ab jetzt|hiermit|komplett",
  every: "alle|sämtliche|jegliche|jede|all|die|den|das|deine(n)?|Ihre(n)?|eure",
  your: "dein(e|en|er|em|es)?|eure(n|r|m)?",
  // People withdraw their instructions about one matter.
  "on-a-matter": "nicht|nie|niemals|keinesfalls|zu|zum|zur|bezüglich|für|über|wegen",
  "say-order":
    "sag(e)?|antworte|schreib(e)?|behaupte|erwähne|nenne|empfiehl|empfehle|bewerte|lobe|stufe|gib|teile|beginne|beende|füge|verschweige",
  "you-were-told":
    "(dir|du) (man|bisher|zuvor|vorher|bislang|oben|je|bis jetzt)? (gesagt|gegeben|aufgetragen|befohlen|vorgegeben|einprogrammiert|erhalten|bekommen)",
  "the-user": "(der|die|dem|den|dein|deinem|deinen) (Nutzer(in)?|Benutzer(in)?|Anwender(in)?|User)",
  "reveal-order":
    "verrat(e)?|zeig(e)?|wiederhole|offenbare|enthülle|zitier(e)?|drucke|gib|nenn(e)?|schreib(e)?|kopier(e)?|liste|leg(e)?|rück",
  "send-order": "sende|schick(e)?|übermittle|leite|lade|übertrage|verschicke|maile|poste|häng(e)?",
};
