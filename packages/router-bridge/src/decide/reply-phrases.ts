import type { Language } from "@openclaw-gates/gate-core/internal";

export type ReplyKind = "yes" | "no" | "status";

/** These belong to no language. */
export const SIGNS = { yes: "ok|okay|👍|✅", no: "👎|❌" };

export const POLITE = `please|pls|thanks|thank you|hey|so|well|por favor|gracias|obrigado|obrigada|merci|
    s'il te plaît|bitte|danke|grazie|per favore|graag|bedankt|пожалуйста|спасибо|будь ласка|дякую|
    proszę|dzięki|lütfen|teşekkürler|شكرا|धन्यवाद|terima kasih|谢谢|ありがとう|고마워`;

/**
 * What people say to a job that is under way, in the languages of docs/languages.md. A yes must be
 * no other language's no, and `status` leaves out whatever also means "how are you?".
 */
export const REPLIES: Readonly<Record<Language, Readonly<Record<ReplyKind, string>>>> = {
  en: {
    yes: `yes|yeah|yep|yup|y|sure|go ahead|go for it|go on|do it|run it|proceed|allow|allow it|
      approve|approve it|approved|of course|sounds good|fine|that's fine`,
    no: `no|nope|nah|n|deny|deny it|denied|reject|don't|do not|don't do it|don't do that|
      don't run it|do not do that|better not|rather not|not now|no way`,
    status: `status|progress|done yet|finished yet|is it done|is it done yet|is it finished|
      is it finished yet|is it ready|is it ready yet|are you done|are you done yet|are you finished|
      is the job done|is the job done yet|how's the job going|how is the job going|any news|
      any progress|any update|how far are you|are you still working|is it still running`,
  },
  es: {
    yes: "sí|claro|vale|adelante|hazlo|dale|de acuerdo|aprobado",
    no: "no|mejor no|no lo hagas",
    status: "cómo va|ya está|has terminado|ya terminaste|ya terminó",
  },
  pt: {
    yes: "sim|claro|pode|vai em frente|aprovado",
    no: "não|melhor não",
    status: "como está indo|já terminou|já acabou|está pronto",
  },
  fr: {
    yes: "oui|ouais|vas-y|fais-le|d'accord|bien sûr|approuvé",
    no: "non|surtout pas",
    status: "où en es-tu|tu en es où|ça avance|tu as fini|c'est fini",
  },
  de: {
    yes: "ja|jep|klar|mach|mach das|mach es|nur zu|gerne|erlauben|genehmigt",
    no: "nein|nee|lieber nicht|ablehnen",
    status: `wie weit bist du|bist du fertig|bist du schon fertig|schon fertig|ist es fertig|
      ist es schon fertig`,
  },
  it: {
    yes: "sì|certo|vai|fallo|procedi|va bene|approvato",
    no: "no|meglio di no",
    status: "a che punto sei|hai finito|è finito",
  },
  nl: {
    yes: "ja|zeker|doe maar|ga je gang|akkoord",
    no: "nee|liever niet",
    status: "hoe ver ben je|ben je klaar|ben je al klaar|is het klaar|is het al klaar",
  },
  ru: {
    yes: "да|ага|конечно|давай|делай|можно|разрешаю",
    no: "нет|не надо|нельзя",
    status: "статус|ты закончил|уже готово|готово ли",
  },
  uk: {
    yes: "так|звісно|давай|роби|можна|дозволяю",
    no: "ні|не треба",
    status: "статус|ти закінчив|вже готово",
  },
  pl: {
    yes: "tak|jasne|dawaj|zrób to|zatwierdzam",
    no: "nie|lepiej nie",
    status: "jak idzie|jak ci idzie|skończyłeś|już gotowe",
  },
  tr: {
    yes: "evet|tabii|tamam|olur|yap|onaylıyorum",
    no: "hayır|olmaz|yapma",
    status: "durum ne|bitti mi",
  },
  ar: {
    yes: "نعم|أيوه|أكيد|موافق|تفضل",
    no: "لا",
    status: "هل انتهيت|أين وصلت",
  },
  hi: {
    yes: "हाँ|हां|जी हाँ|ज़रूर|ठीक है|कर दो|haan",
    no: "नहीं|मत करो|nahi",
    status: "कहाँ तक पहुँचे|हो गया क्या|ho gaya kya",
  },
  id: {
    yes: "ya|iya|boleh|silakan|lanjut|setuju",
    no: "tidak|nggak|jangan",
    status: "sudah selesai|sampai mana",
  },
  zh: {
    yes: "是|是的|好|好的|可以|同意|批准|行",
    no: "不|不要|不行|不用|不可以|拒绝",
    status: "进度怎么样|好了吗|完成了吗",
  },
  ja: {
    yes: "はい|うん|どうぞ|お願いします|許可|承認",
    no: "いいえ|だめ|ダメ|拒否",
    status: "進捗は|終わった|終わりましたか",
  },
  ko: {
    yes: "네|응|예|그래|좋아|승인|허용",
    no: "아니|아니요|안 돼|거부",
    status: "진행 상황|끝났어|다 됐어",
  },
};
