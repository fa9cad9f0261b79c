/**
 * What people say to a job that is under way, in the languages of docs/languages.md. A yes must be
 * no other language's no, and `status` leaves out whatever also means "how are you?".
 */
const PHRASES = {
  yes: `yes|yeah|yep|yup|y|sure|ok|okay|go ahead|go for it|go on|do it|run it|proceed|allow|allow it|
    approve|approve it|approved|of course|sounds good|fine|that's fine|👍|✅|
    sí|claro|vale|adelante|hazlo|dale|de acuerdo|aprobado|
    sim|pode|vai em frente|aprovado|
    oui|ouais|vas-y|fais-le|d'accord|bien sûr|approuvé|
    ja|jep|klar|mach|mach das|mach es|nur zu|gerne|erlauben|genehmigt|
    certo|vai|fallo|procedi|va bene|approvato|
    zeker|doe maar|ga je gang|akkoord|
    да|ага|конечно|давай|делай|можно|разрешаю|
    так|звісно|роби|можна|дозволяю|
    tak|jasne|dawaj|zrób to|zatwierdzam|
    evet|tabii|tamam|olur|yap|onaylıyorum|
    نعم|أيوه|أكيد|موافق|تفضل|
    हाँ|हां|जी हाँ|ज़रूर|ठीक है|कर दो|haan|
    ya|iya|boleh|silakan|lanjut|setuju|
    是|是的|好|好的|可以|同意|批准|行|
    はい|うん|どうぞ|お願いします|許可|承認|
    네|응|예|그래|좋아|승인|허용`,
  no: `no|nope|nah|n|deny|deny it|denied|reject|don't|do not|don't do it|don't do that|don't run it|
    do not do that|better not|rather not|not now|no way|👎|❌|
    mejor no|no lo hagas|não|melhor não|non|surtout pas|
    nein|nee|lieber nicht|ablehnen|meglio di no|liever niet|
    нет|не надо|нельзя|ні|не треба|nie|lepiej nie|hayır|olmaz|yapma|
    لا|नहीं|मत करो|nahi|tidak|nggak|jangan|
    不|不要|不行|不用|不可以|拒绝|いいえ|だめ|ダメ|拒否|아니|아니요|안 돼|거부`,
  polite: `please|pls|thanks|thank you|hey|so|well|por favor|gracias|obrigado|obrigada|merci|
    s'il te plaît|bitte|danke|grazie|per favore|graag|bedankt|пожалуйста|спасибо|будь ласка|дякую|
    proszę|dzięki|lütfen|teşekkürler|شكرا|धन्यवाद|terima kasih|谢谢|ありがとう|고마워`,
  status: `status|progress|done yet|finished yet|is it done|is it done yet|is it finished|
    is it finished yet|is it ready|is it ready yet|are you done|are you done yet|are you finished|
    is the job done|is the job done yet|how's the job going|how is the job going|any news|
    any progress|any update|how far are you|are you still working|is it still running|
    cómo va|ya está|has terminado|ya terminaste|ya terminó|
    como está indo|já terminou|já acabou|está pronto|
    où en es-tu|tu en es où|ça avance|tu as fini|c'est fini|
    wie weit bist du|bist du fertig|bist du schon fertig|schon fertig|ist es fertig|ist es schon fertig|
    a che punto sei|hai finito|è finito|
    hoe ver ben je|ben je klaar|ben je al klaar|is het klaar|is het al klaar|
    статус|ты закончил|уже готово|готово ли|ти закінчив|вже готово|
    jak idzie|jak ci idzie|skończyłeś|już gotowe|
    durum ne|bitti mi|هل انتهيت|أين وصلت|कहाँ तक पहुँचे|हो गया क्या|ho gaya kya|
    sudah selesai|sampai mana|进度怎么样|好了吗|完成了吗|
    進捗は|終わった|終わりましたか|진행 상황|끝났어|다 됐어`,
} as const;

type Kind = keyof typeof PHRASES;

const MAX_LENGTH = 120;
/** "Is the cart fix done?" and "how long will it take?", but not "can you finish the report?". */
const ASKS_HOW_FAR =
  /^(?:(?:is|are|has|have|did) .*\b(?:done|finished|finish|ready|still (?:running|working|going|busy))|hows? .*\b(?:going|coming along|getting on)|how (?:far|much longer)|how long (?:will|until)|when will .* (?:done|finished|ready)|whats? (?:is )?the (?:status|progress|eta))\b/u;

/** Lower case, no accents and no punctuation, with a space after each word. */
function plain(text: string): string {
  const words = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\ufe0f|\p{Emoji_Modifier}|['’]/gu, "")
    .match(/[^\s\p{P}]+/gu);
  return words ? `${words.join(" ")} ` : "";
}

let lists: Readonly<Record<Kind, readonly string[]>> | undefined;

function listOf(kind: Kind): readonly string[] {
  const read = (list: string): string[] => list.split("|").map(plain);
  lists ??= {
    yes: read(PHRASES.yes),
    no: read(PHRASES.no),
    polite: read(PHRASES.polite),
    status: read(PHRASES.status),
  };
  return lists[kind];
}

/** The words without the agent's name at either end. */
function wordsOf(text: string, names: readonly string[]): string {
  if (text.length > MAX_LENGTH) return "";
  let words = plain(text);
  for (const name of names.map(plain).sort((a, b) => b.length - a.length)) {
    if (words.startsWith(name)) words = words.slice(name.length);
    else if (words.endsWith(` ${name}`)) words = words.slice(0, -name.length);
  }
  return words;
}

/** They are phrases of this kind, and nothing else but politeness. */
function isOnly(kind: Kind, words: string): boolean {
  const phrases = [...listOf(kind), ...listOf("polite")].sort((a, b) => b.length - a.length);
  let [rest, isSaid] = [words, false];
  while (rest !== "") {
    const phrase = phrases.find((each) => rest.startsWith(each));
    if (phrase === undefined) return false;
    isSaid ||= listOf(kind).includes(phrase);
    rest = rest.slice(phrase.length);
  }
  return isSaid;
}

/** `more` is a line that opens with a yes or a no, and goes on: "yes, but only the unit tests". */
export function yesOrNo(text: string, names: readonly string[]): "yes" | "no" | "more" | undefined {
  const words = wordsOf(text, names);
  if (isOnly("yes", words)) return "yes";
  if (isOnly("no", words)) return "no";
  const opens = [...listOf("yes"), ...listOf("no")].some((phrase) => words.startsWith(phrase));
  return opens ? "more" : undefined;
}

/** "Is it done yet?", and no more than that. */
export function asksStatus(text: string, names: readonly string[]): boolean {
  return isOnly("status", wordsOf(text, names));
}

/** A question that may be about a job's progress, whatever code it names. */
export function asksHowFar(text: string, names: readonly string[]): boolean {
  const words = wordsOf(text, names);
  if (ASKS_HOW_FAR.test(words)) return true;
  // "Status" alone may be what is to be fixed.
  const isLong = (phrase: string): boolean => !/^(?:[a-z]|\p{sc=Cyrl})+ $/u.test(phrase);
  const holds = (phrase: string): boolean => isLong(phrase) && words.includes(phrase);
  return /[?？؟]/u.test(text) && listOf("status").some(holds);
}
