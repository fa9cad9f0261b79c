// The few phrases that the manual promises, in its languages. They are model-written.
// Whatever else needs words to be understood is the reader's: teach it with data.

export const PHRASES = {
  /** These withdraw a question, where nothing else is said. */
  neverMind: `never mind|nevermind|nvm|nm|forget it|ignore that|ignore me|scratch that|found it|
    found them|got it|figured it out|worked it out|sorted|solved it|fixed it|لا يهم|خلاص|
    انس الأمر|算了|没事了|找到了|laat maar|al gevonden|laisse tomber|laissez tomber|c'est bon|
    j'ai trouvé|oublie|egal|schon gut|hat sich erledigt|erledigt|vergiss es|vergesst es|
    hab's gefunden|habs gefunden|gefunden|άστο|δεν πειράζει|לא משנה|रहने दो|rehne do|
    nggak jadi|gak jadi|lupakan|sudah ketemu|udah ketemu|lascia stare|non importa|
    fa niente|trovato|なんでもない|解決した|見つかった|됐어|찾았어|nieważne|już mam|deixa pra lá|esquece|
    já achei|achei|неважно|уже не надо|забудь|нашёл|нашла|no importa|olvídalo|déjalo|
    da igual|ya lo encontré|ya está|strunt samma|glöm det|ช่างมัน|boş ver|boşver|buldum|
    неважливо|вже не треба`,
  /** A reply with one of these answers no question. */
  noIdea: `no idea|no clue|not a clue|dunno|idk|don't know|dont know|do not know|not sure|
    beats me|can't help|cant help|can't remember|don't remember|good question|
    wondering too|wondering the same|same question|like to know too|لا أعرف|لا أدري|
    ما بعرف|مش عارف|不知道|不清楚|nevím|geen idee|weet ik niet|en tiedä|aucune idée|
    je ne sais pas|je sais pas|sais pas|chais pas|keine ahnung|weiß nicht|weiß ich nicht|
    weiß ich auch nicht|kein plan|gute frage|δεν ξέρω|אין לי מושג|לא יודע|לא יודעת|
    पता नहीं|pata nahi|tidak tahu|nggak tahu|gak tau|kurang tahu|níl a fhios agam|
    non lo so|non so|boh|nessuna idea|わからない|わからん|分からない|知らない|わかりません|몰라|모르겠어|모르겠어요|
    nie wiem|nie mam pojęcia|não sei|sei lá|não faço ideia|не знаю|без понятия|хз|
    ni idea|no sé|no lo sé|no tengo idea|ingen aning|vet inte|ไม่รู้|bilmiyorum|
    fikrim yok|гадки не маю`,
  /** What a room calls its agents together. */
  agents: `bot|bots|agent|agents|assistant|assistants|ais|assistenten|kis|бот|боты|ботов|
    asistentes`,
} as const;
