import { wordSet } from "./words.ts";

// Punctuation settles most addresses in any language. These words settle the unpunctuated ones.

/** A name right after one of these is being greeted or thanked. */
export const GREETINGS = wordSet(`
  hey heya hi hiya hello yo oi dear morning evening afternoon night goodnight bye goodbye welcome
  thanks thank thx ty tnx thanx cheers sorry please pls plz cc ping
  hola gracias salut bonjour bonsoir coucou merci hallo moin danke ciao grazie olá obrigado obrigada
  hoi bedankt hej tack cześć dzięki merhaba selam привет привіт здравствуй эй спасибо дякую
  γεια مرحبا شكرا שלום תודה नमस्ते 嗨 嘿 喂 哈喽 你好 您好 谢谢 謝謝 早上好 请问
  ねえ ねぇ おはよう こんにちは こんばんは ありがとう 안녕 고마워 สวัสดี`);

/** These may stand before an opening name without making it any less of an opening. */
export const FILLERS = wordSet(`
  ok okay so and but also oh ah um well now then yes yeah yep no nope right alright btw actually
  good great nice cool lol there again you very much a lot many buenos buenas días guten morgen`);

export const JOINERS = wordSet("and or y e et und en и і و 和 跟 与 と");

export const HONORIFICS = wordSet(`
  san chan kun sama ji さん ちゃん くん 君 さま 様 先生 老师 同学 님 씨`);

/** After an opening name, these begin something said to its bearer. */
export const CALL_OPENERS = wordSet(`
  i im we you u your ur please pls plz kindly what whats when where why how which who whos
  hi hey hello thanks thank thx sorry yes yeah yep no nope ok okay let lets any it its
  add book build buy call cancel change check come create delete deploy draft explain find fix get
  give go help list look make move open order pause ping play post remind remove reply restart
  review run save schedule search send show start stop summarise summarize take tell translate try
  turn update use wait wake write
  tu vous peux pouvez puedes podrías dime por du kannst bitte puoi você ты вы пожалуйста
  привет помоги скажи найди подскажи напомни можешь
  你 您 请 請 帮 幫 麻烦 麻煩 在吗 在嗎 在不在 能不能 可不可以 给我 告诉我 提醒我 查一下 谢谢
  教えて お願い おねがい ありがとう ช่วย`);

/** Their past tense looks like a command, so only what follows tells them apart. */
export const TIMELESS_VERBS = wordSet("set put read shut cut");
export const REQUEST_OBJECTS = wordSet("a an me my us our this");

export const AUXILIARIES = wordSet(`
  can could will would should shall may might must do does did is are was were has have had
  don doesn didn isn aren wasn hasn haven won couldn wouldn shouldn`);

/** Right after an auxiliary, these make a question of the sentence. */
export const PRONOUNS = wordSet("you u ya i we");
export const SUBJECTS = wordSet("it there this that the my our your he she they a an any");

/** After an opening name, these show that it is the sentence's subject. */
export const PREDICATES = wordSet(`
  said says told broke made got gets took gave sent wrote went came found forgot knew knows thinks
  thought ran left kept keeps bought brought built lost paid seems needs wants likes looks works
  already always never still also hat ist est está es era был была
  的 已经 已經 说 說 刚 剛 把 是 也 は が の を に も から 이 가 은 는 을 를 의`);

/** A name right after one of these is an object. */
export const OBJECT_MARKS = wordSet(`
  to for with from about of by on at in like than as ask asked tell told let the a my our is was
  did does has can could will would should if when that and or`);

/** Ends a question or remark that a name may follow with no comma. */
export const CLOSERS = wordSet("there think please");

/** Names that also open ordinary sentences: "Will you come?", "Mark it as done". */
export const WORDLIKE_NAMES = wordSet("will may can mark bill hope chat code note guess ask do");
