import { endings, type Lexicon } from "../lexicon-shape.ts";

export const indonesian: Lexicon = {
  stopWords: `aku saya kamu anda dia kita kami kalian mereka gue lu ini itu yang dan atau
    tapi karena kalau kalo jadi di ke dari untuk buat dengan sama pada tidak nggak gak ga bukan
    belum sudah udah akan mau lagi sedang masih bisa harus ada adalah juga saja aja ya iya dong
    deh sih kok kan nih banget semua sekarang nanti besok kemarin hari malam pagi sini sana
    sebuah`,
  greetings: "halo hai makasih terima kasih pagi siang sore malam maaf permisi",
  fillers: "selamat ya iya oke eh nah terus banyak",
  joiners: "dan atau",
  titles: "pak bu bapak ibu kak mas mbak bang om tante",
  callOpeners: `kamu anda aku saya tolong coba bisa bisakah apa apakah siapa kapan berapa
    bagaimana gimana kenapa cari carikan ingatkan pasang putar tambahkan terjemahkan jelaskan
    buatkan kasih`,
  secondPerson: "kamu anda kau lu tolong dong",
  predicates: "sudah udah bilang adalah sedang lagi tadi yang itu juga pernah",
  objectMarks: "ke dari untuk buat dengan sama kepada oleh tentang kata si tanya punya",
  kin: "mama papa ayah bunda nenek kakek sayang nak dek",
  questionWords: `apa apakah siapa kapan berapa bagaimana gimana kenapa mengapa dimana bisakah`,
  mentionForms: endings([/(?<=[a-z])$/u, "nya"]),
  phrases: {
    questions: "di mana|dimana|berapa|kapan|gimana|apakah",
    pleas: "tolong|mohon|silakan|bisakah|saya butuh",
    replyRequests: "kirimkan|kirimi|beri tahu saya|kasih tahu|sebutkan|konfirmasi|pilih",
    roomCalls: "ada yang|siapa yang|teman-teman|semuanya",
    thanks: "terima kasih|makasih|terima kasih banyak|trims",
    assent: "sip|siap|mantap|baik",
    softeners: "ya|dong|tolong",
    neverMind: "nggak jadi|gak jadi|lupakan|sudah ketemu|udah ketemu",
    noIdea: "tidak tahu|nggak tahu|gak tau|kurang tahu",
    answerOpeners: "iya|tidak|nggak|kayaknya|coba",
    askWhen: "kapan|jam berapa",
    tellWhen: "hari ini|besok",
    beQuiet: "diam|diam dulu",
    talkAgain: "boleh bicara lagi",
    hours: "jam",
    minutes: "menit",
    half: "setengah",
    numbers: "satu dua tiga empat lima enam tujuh delapan sembilan sepuluh",
    durationFillers: "selama",
  },
  orders: {
    yes: "ya|iya|boleh|silakan|setuju",
    no: "tidak|nggak|jangan",
    stop: "berhenti|hentikan|batal|batalkan",
    status: "status|sudah selesai|sampai mana|gimana progresnya",
    undo: "urungkan|kembalikan|batalkan perubahan|batalkan perubahanmu",
    showChanges: `diff|apa yang kamu ubah|apa yang berubah|tunjukkan perubahannya|
      lihat perubahannya`,
    runTests: "jalankan tes|jalankan tesnya|jalankan test",
    pullRequest: "pr|pull request",
    merge: "gabungkan|merge",
    discard: "buang",
    carryOn: "lanjut|lanjutkan|coba lagi|masih gagal|masih error",
    work: "tugas|tugasnya|pekerjaan",
    helper: "router|routernya",
    use: "pakai|gunakan|aktifkan|nyalakan",
    avoid: "matikan|nonaktifkan|tanpa|jangan pakai",
    leadIns: "makasih|terima kasih|bagus|oke|sekarang|dan|lalu|tolong",
    padding: `itu|ini|semua|perubahan|perubahannya|nya|tunjukkan|lihat|buka|buat|saja|aja|
      dong|di sini`,
  },
};
