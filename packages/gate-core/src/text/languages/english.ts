import type { Lexicon } from "../lexicon-shape.ts";
import { wordSet } from "../words.ts";

export const english: Lexicon = {
  stopWords: `i im ive me my you u your he she it its we us our they them their his her the a an this
    that these those there here is are am was were be been do does did don dont doesn didn have has had
    can cant could will would should won s t ll m re ve d not no and or but if so as than because of
    to in on at by for from with about into out up down off over just only also too very really all
    any some one more other same then now still again today tomorrow get got go going need want know
    think see use using work works like right well good sure maybe something nothing`,
  greetings: `hey heya hi hiya hello yo oi dear morning evening afternoon night goodnight bye goodbye
    welcome thanks thank thx ty tnx thanx cheers sorry please pls plz cc ping congrats congratulations`,
  fillers: `ok okay so and but also oh ah um well now then yes yeah yep no nope right alright btw
    actually good great nice cool lol there again you very much a lot many`,
  joiners: "and or",
  titles: "mr mrs ms miss dr sir professor aunt auntie uncle",
  callOpeners: `i im we you u your ur please pls plz kindly what whats when where why how which who
    whos hi hey hello thanks thank thx sorry yes yeah yep no nope ok okay let lets any it its
    add book build buy call cancel change check come create delete deploy draft explain find fix get
    give go help list look make move open order pause ping play post remind remove reply restart
    review run save schedule search send show start stop summarise summarize take tell translate try
    turn update use wait wake write listen say watch see here if`,
  secondPerson: "you u your yours ya please",
  predicates: `said says told broke made got gets took gave sent wrote went came found forgot knew
    knows thinks thought ran left kept keeps bought brought built lost paid seems needs wants likes
    looks works already always never still also does goes makes gives takes comes`,
  objectMarks: `to for with from about of by at in on like than as the a my our his her your their is
    was s did does has can could will would should if when because and or where not ask asked asking
    tell told telling let see saw hear heard want wants need needs give gave call called hit hurt
    help helped met meet find found got get use used using love loves likes show put take said says
    trust blame think`,
  kin: `mum mom mummy mommy mama dad daddy papa grandma grandpa granny nana honey darling sweetheart
    sweetie babe kids`,
  questionWords: "what whats when where wheres who whos why how hows which",
  questionMarks: /[?¿؟՞፧❓❔]/u,
  reportVerb: /..ed$/u,
  phrases: {
    pleas: "please|pls|kindly",
    replyRequests: `let me know|i need you|i need your|i need the|i need a|i need to know|i'll need your|
      i'll need the|i'll need a|send me|send us|tell me|tell us|give me|give us|show me|show us|text me|
      forward me`,
    roomCalls: `anyone|anybody|any one|any body|any1|someone|somebody|some one|some1|everyone|everybody|
      every one|all of you|any of you|both of you|each of you|one of you|you all|you guys|you two|
      you both|y'all|yall|guys|folks|who can|who knows|who wants|who has`,
    thanks:
      "thanks|thank you|thank u|thankyou|thx|thanx|tnx|ty|tysm|cheers|much appreciated|appreciate it",
    assent:
      "ok|okay|great|perfect|cool|nice|awesome|lovely|brilliant|super|got it|noted|good to know|that helps|that's all|alright",
    softeners:
      "oh|ah|so much|very much|a lot|many|again|for that|for your help|for the help|mate|all|everyone|guys|actually|please|sorry|now",
    neverMind:
      "never mind|nevermind|nvm|nm|forget it|ignore that|ignore me|scratch that|found it|found them|got it|figured it out|worked it out|sorted|solved it|fixed it",
    noIdea:
      "no idea|no clue|not a clue|dunno|idk|don't know|dont know|do not know|not sure|beats me|can't help|cant help|can't remember|don't remember|good question|wondering too|wondering the same|same question|like to know too",
    answerOpeners:
      "yes|yeah|yep|yup|no|nope|sure|i think|i believe|i can|i do|i did|i will|i have|try|use|check|ask|you can|you could|you need|you should|probably|maybe|should be|on it",
    askWhen: "when|what time|how long|how much|how many|what day|which day",
    tellWhen:
      "today|tonight|tomorrow|noon|midnight|monday|tuesday|wednesday|thursday|friday|saturday|sunday|o'clock|half past|at six|at seven|at eight|at nine|at ten",
    askWhere: "where|seen",
    tellWhere: "in the|on the|under the|at the|by the|behind the|next to|upstairs|downstairs",
    beQuiet:
      "be quiet|keep quiet|stay quiet|go quiet|quiet|shush|hush|shut up|be silent|snooze|stop talking|stay out of it",
    talkAgain:
      "you can talk again|you can speak again|you may talk again|you may speak again|unsnooze|stop being quiet",
    hours: "hours|hour|hrs|hr|h",
    minutes: "minutes|minute|mins|min|m",
    half: "half",
    numbers: "one two three four five six seven eight nine ten",
    durationFillers: "for|a|an|the next|a while|a bit|can you|could you|hey",
    agents: "bot|bots|agent|agents|assistant|assistants|ais",
  },
  orders: {
    yes: "yes|yeah|yep|yup|sure|go ahead|go for it|do it|allow|approve|approved",
    no: "no|nope|nah|no thanks|no thank you|deny|don't|dont|do not|better not",
    stop: "stop|no stop|cancel|abort|halt|stop working",
    status: `status|progress|how is it going|how's it going|are you done|is it done|done yet|
      are you finished|any news|any progress|how far are you|are you still working`,
    undo: "undo|revert|roll back|rollback|roll it back|roll that back|take it back|take that back|put it back",
    showChanges: `diff|what changed|what has changed|what's changed|what did you change|
      what have you changed|what did you do|which files did you change|show me the changes|
      show the changes|show changes|show me your changes|show me what you changed|show me what changed`,
    runTests: `run tests|run the tests|run all tests|run all the tests|run the test suite|
      rerun the tests|re-run the tests|test it|test that|do the tests pass`,
    pullRequest:
      "pr|pull request|merge request|open a pr|open pr|open a pull request|raise a pr|submit a pr",
    merge: "merge|merge it in|merge into main|merge it into main|merge to main|merge it to main",
    discard: "discard|throw it away|throw that away|throw away|scrap|abandon",
    carryOn: `continue|go on|keep going|carry on|retry|try again|still fails|still failing|
      still broken|still crashes|didn't work|doesn't work|still doesn't work`,
    work: "job|task",
    helper: "router|router bridge|routing|routing layer|coding agent|coding router|external router",
    use: "use|using|enable|enabled|activate|start|on|switch to",
    avoid: "disable|deactivate|off|without|don't use|do not use|never use",
    leadIns: `thanks|thank you|great|nice|cool|good|perfect|looks good|lgtm|ok|okay|hey|wait|now|
      also|and|then|next|but|actually|just|please|pls|can you|could you|would you|let's`,
    padding: `it|it's|is|that|this|them|those|the|a|your|all|everything|last|change|changes|edit|edits|
      branch|show|show me|let me see|can i see|what's|what is|create|make|turn|switch|check|back|again|too|
      yet|here|for me|for this|in this chat|in this thread|for this chat|for this thread|everywhere`,
  },
};

/** Their past tense looks like a command, so only what follows tells them apart. */
export const TIMELESS_VERBS = wordSet("set put read shut cut");
export const REQUEST_OBJECTS = wordSet("a an me my us our this");

export const AUXILIARIES = wordSet(`
  can could will would should shall may might must do does did is are was were has have had
  don doesn didn isn aren wasn hasn haven won couldn wouldn shouldn`);

/** Right after an auxiliary, these make a question of the sentence. */
export const PRONOUNS = wordSet("you u ya i we");
export const SUBJECTS = wordSet("it there this that the my our your he she they a an any");

/** An order to send or say something back, where it opens a clause. */
export const REPLY_ORDER =
  /(?:^|[.!,:\n] ?|please )(?:just |now |then )?(?:send|share|upload|attach|paste|confirm|choose|pick|reply|say)\b/u;

/** A greeting of the room, or a notice to it. */
export const ROOM_GREETING =
  /\b(?:hi|hey|hello|morning|night|thanks) (?:all|team|people)\b|^(?:all|team|people)[,:]|[@!](?:all|here|channel|room|group)\b/u;

/** Ends a question or remark that a name may follow with no comma. */
export const CLOSERS = wordSet("there think please");

/** Names that also open ordinary sentences: "Will you come?", "Mark it as done". */
export const WORDLIKE_NAMES = wordSet("will may can mark bill hope chat code note guess ask do");

/** A name after these is urged on or praised, whatever the last word would make of it. */
export const URGING: ReadonlySet<string> = new Set(
  "come on|go on|hold on|hang on|carry on|good job|nice work|well done|nice one".split("|"),
);
