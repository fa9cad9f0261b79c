import type { Lexicon } from "../lexicon-shape.ts";

export const spanish: Lexicon = {
  stopWords: `el la los las un una unos unas de del al a en con por para sin y o pero que qué
    si sí no ni yo tú él ella nosotros me te se le lo les nos mi mis tu tus su sus es son soy
    eres era fue está están estoy estás hay he has ha han tengo tienes tiene voy vas va vamos
    puedo puede quiero hace este esta esto ese esa eso muy más ya también aquí ahí hoy mañana
    ayer ahora todo nada algo bien como cuando donde porque pues`,
  greetings: "hola gracias oye adiós querido querida perdona perdón noches tardes",
  fillers: "buenos buenas días bueno vale sí no pues y pero muchas ay eh mira",
  joiners: "y o",
  titles: "señor señora don doña tío tía",
  callOpeners: `tú yo puedes podrías sabes tienes eres estás dime dame por qué quién cuándo
    dónde cómo cuál cuánto pon ponme busca ayúdame ayuda recuérdame mira haz añade apunta manda
    envía traduce explica necesito quiero ven`,
  secondPerson: "tú te ti tu tus usted contigo vos eres estás tienes puedes sabes quieres",
  predicates: "está es era fue ha había dijo dice tiene sabe puede hizo hace va ya se",
  objectMarks: "a de con para por sin sobre que como según el la es fue dijo dice",
  kin: "mamá mami papá papi abuela abuelo cariño amor cielo hijo hija mijo mija niños",
  questionWords: `quién quiénes cuándo dónde adónde cómo cuál cuáles cuánto cuánta cuántos qué
    puedes podrías sabes`,
  reportVerb: /^\p{L}{3,}(?:aba|aron|ieron)$/u,
  phrases: {
    pleas: "por favor|porfa|necesito|puedes|podrías",
    replyRequests: `dime|decidme|dígame|envíame|mándame|pásame|indícame|confirma|confírmame|elige`,
    roomCalls: `alguien|alguno de vosotros|alguno de ustedes|todos|chicos|quién sabe|
      quién puede`,
    thanks: "gracias|muchas gracias|mil gracias",
    assent: "vale|genial|perfecto|entendido|listo",
    softeners: "por favor",
    neverMind: "no importa|olvídalo|déjalo|da igual|ya lo encontré|ya está",
    noIdea: "ni idea|no sé|no lo sé|no tengo idea",
    answerOpeners: "sí|claro|creo que|prueba",
    askWhen: "cuándo|qué hora|cuánto",
    tellWhen: "hoy|mañana|a las",
    askWhere: "dónde",
    tellWhere: "en el|en la|debajo",
    beQuiet: "cállate|silencio|no hables",
    talkAgain: "ya puedes hablar",
    hours: "horas|hora",
    minutes: "minutos",
    half: "media",
    numbers: "uno dos tres cuatro cinco seis siete ocho nueve diez",
    durationFillers: "por|durante|una|un rato",
    agents: "asistentes",
  },
  orders: {
    yes: "sí|claro|adelante|hazlo|dale|aprobado",
    no: "no|no gracias|mejor no",
    stop: "para|detente|detén|cancela|cancélalo|alto|basta",
    status: "estado|cómo va|cómo vas|has terminado|ya terminaste|qué tal va",
    undo: "deshaz|deshazlo|deshacer|revierte|reviértelo|revertir",
    showChanges: `diff|qué has cambiado|qué cambiaste|qué ha cambiado|muéstrame los cambios|
      enséñame los cambios`,
    runTests: `ejecuta los tests|ejecuta las pruebas|corre los tests|corre las pruebas|
      pasa los tests|pruébalo`,
    pullRequest: "pr|pull request",
    merge: "fusiona|fusiónalo|merge|mergea|mergéalo",
    discard: "descarta|descártalo|descartar|tíralo",
    carryOn: "continúa|sigue|inténtalo de nuevo|sigue fallando|no funciona|sigue sin funcionar",
    work: "trabajo|tarea",
    helper: "router|agente de código|agente de programación",
    use: "usa|utiliza|activa|enciende",
    avoid: "desactiva|apaga|sin|no uses",
    leadIns: "gracias|genial|bien|perfecto|vale|ok|ahora|y|luego|por favor|puedes",
    padding: `el|la|los|las|un|una|eso|esto|tus|todo|cambio|cambios|rama|muéstrame|abre|crea|
      haz|del|aquí`,
  },
};
