export const turkish = {
  greetings: "merhaba selam",
  phrases: {
    thanks: "teşekkürler|teşekkür ederim|sağ ol|sağol",
    assent: "tamam",
    neverMind: "boş ver|boşver|buldum",
    noIdea: "bilmiyorum|fikrim yok",
  },
};
