import { AUXILIARIES, PRONOUNS } from "./lexicon.ts";
import { wordSet, type Words } from "./words.ts";

// These read a sender's own text, folded: no accents, and full-width marks made plain.

/** Greek asks with a semicolon; Chinese, Japanese, Korean and Thai often with a particle alone. */
const QUESTION =
  /[?¿؟՞፧❓❔]|[α-ω];|(?:[吗嗎呢까]|ですか|ますか|でしょうか|かな|나요|ไหม)(?![\p{L}])|什么|什麼|怎么|怎麼|几点|幾點|哪|还是|還是/u;

const QUESTION_WORDS = wordSet(`
  what whats when where wheres who whos why how hows which
  quién cuándo dónde cómo cuál quand combien pourquoi wer wann wo wie warum quem onde
  кто что когда где как почему сколько`);

const REQUEST = new RegExp(
  [
    String.raw`\b(?:please|pls|kindly|let me know|i(?:['’]ll)? need (?:you|your|the|a|to know))\b`,
    String.raw`\b(?:send|tell|give|show|text|forward) (?:me|us)\b`,
    String.raw`(?:^|[.!,:\n] ?)(?:just |now |then )?(?:send|share|upload|attach|paste|confirm|choose|pick|reply|say)\b`,
    String.raw`\b(?:por favor|per favore|s['’]il (?:te|vous) plait|bitte|dime|enviame|mandame|schick mir|sag mir|(?:dis|dites|envoie|envoyez)-moi)\b`,
    "пожалуиста|пришли|отправь|скажи|请|請|告诉我|告訴我|发给我|ください|下さい|教えて|주세요",
  ].join("|"),
);

const ROOM = new RegExp(
  [
    String.raw`\b(?:(?:any|some|every) ?(?:one|body|1)|(?:all|any|both|each|one) of you|you (?:all|guys|two|both)|y['’]?all|guys|folks|who (?:can|knows|wants|has))\b`,
    String.raw`\b(?:hi|hey|hello|morning|night|thanks) (?:all|team|people)\b|^(?:all|team|people)[,:]`,
    String.raw`[@!](?:all|here|channel|room|group)\b`,
    String.raw`\b(?:alguien|alguem|todos|quelqu['’]un|tout le monde|jemand|leute|qualcuno|tutti|iemand|iedereen|nagon|ktos)\b`,
    "кто-(?:нибудь|то)|кто (?:знает|может)|всем|ребята|хтось|有人|有没有人|谁|誰|大家|各位|みんな|皆さん|みなさん|どなた|누가|누구|여러분|מישהו|أحد|कोई|ใคร",
  ].join("|"),
);

/** A question, with or without its mark. */
export function isQuestion(text: string, { words }: Words): boolean {
  const first = words[0] ?? "";
  if (QUESTION_WORDS.has(first) || QUESTION.test(text)) return true;
  const second = words[1] ?? "";
  return AUXILIARIES.has(first) && (PRONOUNS.has(second) || /^(?:it|there|the)$/.test(second));
}

/** Asks for something without being a question: "send me the receipt". */
export function isRequest(text: string): boolean {
  return REQUEST.test(text);
}

/** Turns to whoever is there: "does anyone know…", "all of you, check in". */
export function callsRoom(text: string): boolean {
  return ROOM.test(text);
}
