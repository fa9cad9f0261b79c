import type { Lexicon } from "../lexicon-shape.ts";

export const portuguese: Lexicon = {
  stopWords: `o a os as um uma de do da dos das em no na nos nas ao com por para pra pro pelo
    pela sem e ou mas que se não sim eu tu você vc ele ela nós gente me te lhe meu minha meus
    minhas seu sua é são sou era foi está tá estou tô estão tem tenho há vou vai vamos posso
    pode quero faz este esta isso isto esse essa muito mais já também aqui aí lá hoje amanhã
    ontem agora tudo nada bem como quando onde porque então só`,
  greetings: `olá oi ei obrigado obrigada valeu tchau querido querida desculpa dia tarde
    noite`,
  fillers: "bom boa sim não então e mas muito ah olha",
  joiners: "e ou",
  titles: "senhor senhora dona seu tio tia",
  callParticles: "ó ô",
  callOpeners: `você vc tu eu pode podes consegue sabes me por qual quem quando onde como
    quanto cadê diz diga coloca põe procura ajuda lembra manda mostra traduz explica preciso
    quero vem`,
  secondPerson: "você vc tu te ti teu tua contigo podes sabes",
  predicates: "é era foi está tá disse diz tem tinha fez vai já",
  objectMarks: `o a ao do da de com para pra pro por pelo pela sem sobre que como é foi disse`,
  kin: "mãe mamãe pai papai vó vovó vô vovô amor filho filha querido querida",
  questionWords: "quem onde aonde quando qual quais quanto quanta quantos cadê como porquê",
  reportVerb: /^\p{L}{3,}(?:ou|eu|iu|ava)$/u,
  phrases: {
    pleas: "por favor|pfv|preciso|você pode|podes",
    replyRequests: `me diz|me diga|diz-me|me manda|me mande|me envia|me envie|envia-me|confirme|
      escolha|escolhe`,
    roomCalls: "alguém|pessoal|galera|malta|quem sabe|quem pode",
    thanks: "obrigado|obrigada|muito obrigado|muito obrigada|valeu",
    assent: "beleza|perfeito|ótimo|entendi",
    neverMind: "deixa pra lá|esquece|já achei|achei",
    noIdea: "não sei|sei lá|não faço ideia",
    answerOpeners: "sim|não|acho que|tenta",
    askWhen: "que horas",
    tellWhen: "hoje|amanhã",
    askWhere: "onde|cadê",
    beQuiet: "fica quieto|fica quieta|fique quieto|fique quieta|silêncio",
    talkAgain: "pode falar",
    half: "meia",
    numbers: "um duas três quatro cinco seis sete oito nove dez",
    durationFillers: "uma",
  },
  orders: {
    yes: "sim|claro|pode|pode sim|vai em frente|aprovado",
    no: "não|não obrigado|melhor não",
    stop: "para|pare|cancela|cancele|chega",
    status: "status|como está indo|como vai isso|já terminou|terminou",
    undo: "desfaz|desfaça|desfazer|reverte|reverta|reverter",
    showChanges: `diff|o que você mudou|o que mudou|o que você alterou|mostra as mudanças|
      mostra as alterações|mostre as alterações`,
    runTests: `roda os testes|rode os testes|executa os testes|execute os testes|
      corre os testes`,
    pullRequest: "pr|pull request",
    merge: "merge|mescla|mescle|mergeia",
    discard: "descarta|descarte|descartar|joga fora",
    carryOn: "continua|continue|tenta de novo|ainda falha|não funcionou|ainda não funciona",
    work: "tarefa|trabalho",
    helper: "router|roteador|agente de código",
    use: "usa|use|ativa|ative|liga",
    avoid: "desativa|desative|desliga|sem|não use|não usa",
    leadIns: "obrigado|obrigada|valeu|ótimo|beleza|ok|agora|e|depois|por favor",
    padding: `o|a|os|as|um|uma|isso|suas|tudo|mudanças|alterações|branch|me|mostra|mostre|
      abre|abra|cria|crie|faz|faça|do|aqui`,
  },
};
